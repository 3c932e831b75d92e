#pragma once

#include "core/sweeper/position.h"
#include "ui/board/board_page.h"
#include "ui/play/hint_session.h"

class QLabel;
class QPushButton;

namespace flagday::ui {

/// Positions with no board behind them, which can be studied but not played. One that asks for some
/// cells shows their proof. Any other shows its odds, and a hint or the best guess.
class PositionPage : public BoardPage {
    Q_OBJECT

public:
    /// There must be at least one question, and all must be of one board.
    PositionPage(Context& context, const QString& title, std::vector<sweeper::Question> questions);

    void handle(const Action& action) override;

private:
    HintSession::Question question() const;
    void makeTray();
    void showQuestion(int index);
    void showAdvice();
    void moveCursor(Cell cell);

    std::vector<sweeper::Question> questions_;
    std::size_t shown_ = 0;
    HintSession* hints_;
    QLabel* advice_;
    QLabel* place_;
    QPushButton* hint_ = nullptr;
};

} // namespace flagday::ui
