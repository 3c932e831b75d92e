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

    /// The steps and flips of the longer route.
    int length() const;

    /// Shows both boards after so many moves. With 0, it shows the whole routes on the colours of
    /// the start.
    void showAfter(int moves);

private:
    struct Side {
        Route route;
        Route withoutBumps;
        PixelView* view;
    };

    void addSide(const QString& name, const Route& route);
    Picture pictureAfter(const Route& route, int moves) const;

    Preferences& preferences_;
    catalog::Board board_;
    std::vector<Side> sides_;
};

} // namespace flagday::ui
