#pragma once

#include "core/catalog/hint_solver.h"
#include "core/catalog/record.h"

#include <QDate>

/// What a round earns besides its place in a table, and which class of table that is.
namespace flagday::storage {

class Progress;

/// The class of a round after a device of the class `used` has acted in it. Scan steps and dwell
/// choices rank a game fairly only if one device made every move, so a mixed game is Direct.
constexpr Access accessAfter(Access before, Access used, bool firstMove) {
    return firstMove || before == used ? used : Access::Direct;
}

/// Stars belong to a board that can be played again, so a dealt board has none.
constexpr bool earnsStars(Origin origin) {
    return origin == Origin::Designed || origin == Origin::Daily;
}

/// Gives a win its stars. Without `par`, which is still being worked out, the win waits for it
/// unless a hint has settled the matter. Returns whether it waits.
bool creditStars(Progress& progress, const catalog::Record& win,
                 const std::optional<catalog::ParResult>& par);

/// Credits a won daily board to its day, whatever help was used, and returns the streak. Nothing
/// if the board was not opened on its own day.
std::optional<int> creditStreak(Progress& progress, const catalog::Board& board, QDate today);

} // namespace flagday::storage
