#pragma once

#include "ui/games/lesson.h"
#include "ui/play/hint_session.h"
#include "ui/play/live/game_session.h"

#include <mutex>

namespace flagday::ui {

/// The help in a game that is being played. It marks the game as assisted, follows its moves, and
/// can make the moves itself to show the way.
class PlayHints : public HintSession {
    Q_OBJECT

public:
    /// Offers its commands on `page`, whenever `available`.
    PlayHints(Context& context, GameSession& session, Page& page,
              const std::function<bool()>& available, Lesson lesson);

    const Lesson& lesson() const { return lesson_; }
    /// The hint or the odds, or else what the lesson points at.
    Overlay overlayFor(const Picture& picture) const;
    /// Whether the lesson is giving the hints, at no cost.
    bool guiding() const;

    /// Call it when the player makes a move of their own.
    void stopShowing();
    bool showing() const { return showing_; }
    bool advisesFlip() const {
        return lastTip() != nullptr && lastTip()->move == Move{MoveKind::Flip, {}};
    }

private:
    Question question();
    void takeTips(std::vector<catalog::Tip> tips) override;
    void tellStep(const catalog::Tip& tip, const QString& words) override;
    void toggleShowing();
    void toggleOdds();
    void explainOdds();
    void followMove(Move move);
    bool outlasts(Move move) const;

    GameSession& session_;
    Lesson lesson_;
    /// The solver keeps its plan from one hint to the next. A search that was stopped may still be
    /// running when the next begins, so they take turns.
    struct Plan {
        std::mutex inUse;
        catalog::HintSolver solver;
    };
    std::shared_ptr<Plan> plan_ = std::make_shared<Plan>();
    bool showing_ = false;
    Alarm nextShownMove_;
};

} // namespace flagday::ui
