#pragma once

#include "core/catalog/hint_solver.h"
#include "core/catalog/record.h"

#include <optional>

namespace flagday::catalog {

inline constexpr int mostStars = 3;

/// The moves that are held against par. On a board that begins with hidden squares, those that were
/// undone are among them, since they showed the player something.
int countedMoves(const Record& record);

/// The longest win that earns two stars.
constexpr int mostForTwoStars(int par) {
    return par + par / 2;
}

/// What costs stars in a puzzle of Sweeper. Any other game has only hints.
struct Mistakes {
    int slips = 0;
    int guesses = 0;
    int hints = 0;

    int all() const { return slips + guesses + hints; }
    /// Those of a win.
    int stars() const { return all() == 0 ? mostStars : all() <= 2 ? 2 : 1; }

    friend bool operator==(Mistakes, Mistakes) = default;
};

/// It judges every dig, which takes milliseconds on an Expert board.
Mistakes mistakesOf(const Record& record);

/// A game without a par goes by its mistakes in a puzzle, and gives one star in a race.
/// Three for a win at or under par, two for one within half as much again, one for any other and
/// for any with a hint, and none without a win. Where the blind player lost there is no par, and
/// any win has beaten it.
int starsOf(const Record& record, std::optional<int> par);
int starsOf(const Record& record, const ParResult& par);

} // namespace flagday::catalog
