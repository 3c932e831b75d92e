#pragma once

#include "core/storage/library/save_targets.h"
#include "ui/kit/context.h"

namespace flagday::ui {

/// What one of the player's boards was before each save.
class VersionsPrompt : public Prompt {
    Q_OBJECT

public:
    VersionsPrompt(Context& context, storage::BoardId board);

signals:
    void chosen(qint64 version);
};

} // namespace flagday::ui
