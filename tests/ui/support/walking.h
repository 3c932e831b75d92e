#pragma once

#include "core/catalog/hint_solver.h"
#include "core/formats/read.h"
#include "tests/ui/support/player.h"
#include "ui/play/live/game_session.h"

namespace flagday::test {

/// Presses the keys of U, D, L, R and F, with H for a hint and Z for undo.
inline void walk(const Player& player, const QString& letters) {
    constexpr std::array keys{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right,
                              Qt::Key_F,  Qt::Key_H,    Qt::Key_Z};
    for (const QChar letter : letters) {
        player.key(keys.at(QStringView(u"UDLRFHZ").indexOf(letter)),
                   letter == u'Z' ? Qt::ControlModifier : Qt::NoModifier);
    }
}

/// Clicks along the route of par, from the start.
inline void walkAtPar(const Player& player) {
    const catalog::ParResult par = catalog::parOf(player.session().puzzle().board);
    for (const RouteStep leg : par->route) {
        player.click(leg.to, leg.kind == RouteStep::Kind::Flip ? Qt::RightButton : Qt::LeftButton);
    }
}

} // namespace flagday::test
