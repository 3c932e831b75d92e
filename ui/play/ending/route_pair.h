#pragma once

#include "core/catalog/hint_solver.h"
#include "core/catalog/record.h"
#include "ui/kit/controls/pixel_view.h"
#include "ui/kit/preferences.h"

#include <QLabel>

namespace flagday::ui {

/// The player's route and that of par, each on a board of its own.
class RoutePair : public QWidget {
    Q_OBJECT

public:
    RoutePair(Preferences& preferences, const catalog::GameSnapshot& won, const Route& par);

    /// How many stretches the longer route has. A stretch ends at a flip, or after a few steps.
    int stretches() const;
    /// Draws one stretch of each route, from 0, on its board as it then was.
    void showStretch(int index);

private:
    struct Side {
        Route route;
        std::vector<Route> stretches;
        PixelView* view;
    };

    void addSide(const QString& name, const Route& route);
    Picture pictureAfter(const Route& route, int moves) const;

    Preferences& preferences_;
    catalog::Board board_;
    std::vector<Side> sides_;
};

} // namespace flagday::ui
