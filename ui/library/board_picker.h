#pragma once

#include "ui/kit/pager.h"
#include "ui/kit/prompt.h"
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
    void showTiles();

    Context& context_;
    storage::PackId pack_;
    Pager* pager_;
    QHBoxLayout* grid_;
};

} // namespace flagday::ui
