#pragma once

#include "ui/play/referee.h"

#include <QWidget>

namespace flagday::ui {

/// Lies over a won board: confetti as the win deserves, and then the player's route beside that of
/// par. It deletes itself if the win is undone.
class Victory : public QWidget {
public:
    Victory(Context& context, const Match& match, const Referee& referee);

private:
    void celebrate();
    void showRoutes();

    Context& context_;
    const Match& match_;
    const Referee& referee_;
    Alarm routesDue_{context_.time, [this] { showRoutes(); }};
};

} // namespace flagday::ui
