#pragma once

#include "core/rwb/blind/exact_outlook.h"
#include "core/rwb/blind/try_search.h"
#include "core/rwb/solver/field.h"

#include <optional>

namespace flagday::rwb {

/// The board as a picture of it shows it. Its hidden squares are red and under `flip: shown`, so
/// it is never won by luck, and `isWinnable` tells whether any colouring of them can be won.
Board viewOf(const Picture& picture);

/// Plays boards of one size from the screen alone. Either flip rule is the same to it: a white
/// square is red or blue by chance when it is tried, whatever the flips before.
class BlindPlayer {
public:
    explicit BlindPlayer(Size size);

    /// The moves up to and with the next try of a white square, or to the win when none is left.
    /// Empty when the picture shows that there is no win. The same tiles, cursor and `tieBreak`
    /// always get the same plan; a `tieBreak` other than 0 decides close choices in its own way.
    std::vector<Move> plan(const Picture& picture, int tieBreak = 0);

private:
    std::vector<Move> wayToTry(const Board& view, const Grid<float>& handicaps);

    std::optional<WinTable> table_;
    Prospects prospects_;
    UnitFields units_;
};

} // namespace flagday::rwb
