#pragma once

#include "core/catalog/puzzle.h"
#include "ui/kit/context.h"

namespace flagday::ui {

struct ShareButton {
    const char* command;
    Sprite icon;
};

/// The board's card beside a button for each command.
class SharePrompt : public Prompt {
    Q_OBJECT

public:
    SharePrompt(Context& context, const catalog::Puzzle& puzzle,
                const std::vector<ShareButton>& buttons);

private:
    static QLayout* makeCardColumn(const catalog::Puzzle& puzzle);
};

/// Other programs' formats, each with what it drops of this board.
class ForeignPrompt : public Prompt {
    Q_OBJECT

public:
    ForeignPrompt(Context& context, const catalog::Puzzle& puzzle);
};

} // namespace flagday::ui
