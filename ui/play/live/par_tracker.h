#pragma once

#include "core/catalog/hint_solver.h"
#include "ui/play/live/game_session.h"

namespace flagday::ui {

/// Works out the par of a game while it is played, and credits a win with its stars and its day
/// of the streak.
class ParTracker : public QObject {
    Q_OBJECT

public:
    ParTracker(Context& context, const GameSession& session, QObject* parent);

    /// Nothing while it is being worked out, and in a game that gives no stars.
    const std::optional<catalog::ParResult>& par() const { return par_; }

    /// It is also empty where showing a par would give away that the board can be won.
    std::optional<int> parToShow() const;

    /// Nothing until par is known.
    std::optional<int> stars() const;

    /// What a win has done for the streak. Empty unless it was of a daily board.
    const QString& streakNews() const { return streakNews_; }

    const Job& job() const { return job_; }

signals:
    void parKnown();

private:
    void creditWin();

    Context& context_;
    const GameSession& session_;
    std::optional<catalog::ParResult> par_;
    bool onlyShownFlip_;
    QString streakNews_;
    Job job_{context_.jobs};
};

/// Gives stars, in the background, to the stored wins that still wait for their par.
void rateStoredWins(Context& context);

} // namespace flagday::ui
