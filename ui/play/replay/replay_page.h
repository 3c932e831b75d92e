#pragma once

#include "core/catalog/playback.h"
#include "core/catalog/review.h"
#include "core/play/clock.h"
#include "ui/board/board_page.h"
#include "ui/play/hint_session.h"
#include "ui/play/replay/spoken_steps.h"

namespace flagday::ui {

class PointerPath;
class ReplayTray;
class Timeline;

/// Plays a record back at any pace or from any moment, with what its review has to say.
class ReplayPage : public BoardPage {
    Q_OBJECT

public:
    ReplayPage(Context& context, catalog::Record shown);

    const catalog::Record& record() const { return playback_.record(); }
    void setInForeground(bool inForeground) override;
    void handle(const Action& action) override;

private:
    void offerTransport();
    QWidget* makeSpeed();
    void offerAdvice();
    HintSession::Question question() const;
    /// Stops at a moment from which there is still something to play.
    void holdForAdvice();

    Millis position() const;
    Millis length() const;
    void setPlaying(bool playing);
    void stopAt(int moves, Millis moment);
    void stepTo(int moves);
    void stopBefore(int move);
    void jumpToMark(bool forwards);
    void seek(int moves);
    void advance();

    /// The remarks on the move that comes next.
    std::span<const catalog::Remark> remarksHere() const;
    /// The blunder or needless guess that comes next, which a proof can explain. Null for any other
    /// move.
    const sweeper::JudgedDig* mistakeHere() const;
    QString comment() const;
    SpokenSteps spokenSteps() const;
    /// The step, and the figures as they stood at this moment.
    QString figures() const;
    void redraw();
    void showComment();

    catalog::Playback playback_;
    std::optional<catalog::Review> review_;
    Job reviewing_;
    /// The 3BV that was solved after some number of moves, kept so that each frame need not count
    /// it.
    mutable std::pair<int, int> solvedAfter_{-1, 0};
    bool playing_ = true;
    bool advised_ = false;
    /// This clock runs in real time, and `position()` scales it by the speed.
    Clock clock_;
    Millis origin_{};
    double speed_ = 1;
    Alarm next_;
    /// The won game, if its route can be compared with par.
    std::optional<catalog::GameSnapshot> win_;
    HintSession* hints_;
    ReplayTray* tray_;
    Timeline* timeline_;
    PointerPath* path_;
};

} // namespace flagday::ui
