#pragma once

#include "ui/board/board_page.h"
#include "ui/games/lesson.h"
#include "ui/play/ending/result_panel.h"
#include "ui/play/live/par_tracker.h"
#include "ui/play/live/play_hints.h"
#include "ui/play/live/play_tray.h"

namespace flagday::ui {

class PlayPage : public BoardPage {
    Q_OBJECT

public:
    PlayPage(Context& context, std::unique_ptr<GameSession> session,
             const std::optional<Lesson>& lesson = {});

    /// Stops a game that is still open, and shows this in place of its buttons.
    void endWith(Tray* ending);

    GameSession& session() const { return *session_; }

    void handle(const Action& action) override;
    std::vector<Choice> choices() override;
    void setInForeground(bool inForeground) override;
    void interrupt() override;
    void countScanStep() override { session_->countScanStep(); }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    enum class Phase : std::uint8_t {
        Playing,
        /// Paused until the player resumes, and not merely until a menu closes.
        Paused,
        /// A mine was dug by a device that slips, and the other mines are still hidden.
        SecondChance,
        Ended,
    };

    void offerCommands();
    void offerVerbs();
    void makePauseCard();
    void makeHints(const Lesson& lesson);
    void showOverlay();
    void followPar();
    std::vector<Choice> stopsBesideCells() const;
    bool playing() const { return session_->round().outcome() == Outcome::Open && !stopped_; }
    void setPaused(bool paused);
    /// Takes the ending away, if an undo has reopened the game.
    void leaveEnding();
    void redraw();
    void showTenths();
    bool offersSecondChance() const;
    void followEnding(const storage::ScoreRank& scoreRank);
    void showEnding(const storage::ScoreRank& scoreRank);
    void jumpToNumber();
    void askToGiveUp();
    void editBoard();
    void abandonThen(const QString& answer, const std::function<void()>& then);
    void offerRandomDeal(const catalog::DealError& error);

    std::unique_ptr<GameSession> session_;
    ParTracker* parTracker_;
    Phase phase_ = Phase::Playing;
    bool isLesson_;
    bool stopped_ = false;
    bool justSlipped_ = false;
    Card* pauseCard_ = nullptr;
    QPushButton* resume_ = nullptr;
    PlayHints* hints_ = nullptr;
    PlayTray* tray_ = nullptr;
    /// What follows in the pack, once the board is won.
    std::optional<catalog::Puzzle> next_;
    /// The result or the second chance, in those phases.
    Tray* ending_ = nullptr;
    Alarm nextTenth_{context().time, [this] { showTenths(); }};
};

} // namespace flagday::ui
