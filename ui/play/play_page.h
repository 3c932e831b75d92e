#pragma once

#include "ui/board/board_page.h"
#include "ui/play/banner.h"
#include "ui/play/coach.h"
#include "ui/play/play_tray.h"
#include "ui/play/referee.h"

namespace flagday::ui {

class PlayPage : public BoardPage {
    Q_OBJECT

public:
    PlayPage(Context& context, std::unique_ptr<Match> match);

    Match& match() const { return *match_; }

    void handle(const Action& action) override;
    std::vector<Choice> choices() override;
    void setAttended(bool attended) override;
    void interrupt() override;
    void countScanStep() override { match_->countScanStep(); }

private:
    void offerCommands();
    void makePauseCard();
    void makeCoach();
    void followPar();
    std::vector<Choice> stopsBesideCells() const;
    bool playing() const { return match_->round().outcome() == Outcome::Open; }
    void setHalted(bool halted);
    void redraw();
    bool offersSecondChance() const;
    void showEnding(const storage::Placing& placing);
    void jumpToNumber();
    void askToGiveUp();
    void editBoard();
    void abandonThen(const QString& answer, const std::function<void()>& then);
    void offerRandomDeal(const catalog::DealError& error);

    std::unique_ptr<Match> match_;
    Referee* referee_;
    bool attended_ = false;
    /// Paused until the player says otherwise, not merely until a menu closes.
    bool halted_ = false;
    Card* pauseCard_ = nullptr;
    QPushButton* resume_ = nullptr;
    Coach* coach_ = nullptr;
    PlayTray* tray_ = nullptr;
    /// What follows in the pack, once the board is won.
    std::optional<catalog::Puzzle> next_;
    Banner* banner_ = nullptr;
    Tray* secondChance_ = nullptr;
    bool minesShown_ = false;
};

} // namespace flagday::ui
