#pragma once

#include "core/formats/foreign/position.h"
#include "ui/board/board_page.h"
#include "ui/play/hint_session.h"

namespace flagday::ui {

/// A position with no board behind it, which can be studied but not played: its odds, and a hint or
/// the best guess.
class PositionPage : public BoardPage {
    Q_OBJECT

public:
    PositionPage(Context& context, const formats::FlaggedPosition& shown);

    void handle(const Action& action) override;

private:
    void makeTray();
    void showAdvice();
    void moveCursor(Cell cell);

    HintSession* hints_;
    QLabel* advice_;
    QPushButton* hint_ = nullptr;
};

} // namespace flagday::ui
