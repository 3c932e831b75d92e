#pragma once

#include "ui/play/live/par_tracker.h"

#include <QWidget>

namespace flagday::ui {

/// Lies over a won board, and throws as much confetti as the win deserves. It deletes itself if the
/// win is undone.
class WinAnimation : public QWidget {
public:
    WinAnimation(Context& context, const GameSession& session, const ParTracker& parTracker);
};

} // namespace flagday::ui
