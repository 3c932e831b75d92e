#pragma once

#include "core/storage/library/packs.h"
#include "ui/kit/controls/paged_list.h"
#include "ui/kit/stage/prompt.h"
#include "ui/library/shelf.h"

namespace flagday::ui {

/// The player's own boards. Choosing one adds it at the end of a pack, or takes it out again.
class BoardPicker : public Prompt {
    Q_OBJECT

public:
    BoardPicker(Context& context, storage::PackId pack);

signals:
    void packChanged();

private:
    QWidget* makeTile(const storage::LibraryBoard& board);

    Context& context_;
    storage::PackId pack_;
};

} // namespace flagday::ui
