#pragma once

#include "ui/play/live/par_tracker.h"

#include <QWidget>

namespace flagday::ui {

/// Lies over a won board: confetti as the win deserves, and then the player's route beside that of
/// par. It deletes itself if the win is undone.
class WinAnimation : public QWidget {
public:
    WinAnimation(Context& context, const GameSession& session, const ParTracker& parTracker);

private:
    void celebrate();
    void showRoutes();

    Context& context_;
    const GameSession& session_;
    const ParTracker& parTracker_;
    Alarm routesDue_{context_.time, [this] { showRoutes(); }};
};

} // namespace flagday::ui
