#pragma once

#include "core/base/cell.h"

#include <vector>

namespace flagday::rwb {

/// A lower bound on the moves to a win. The board is cut in two, and a table gives the fewest moves
/// that clear one half if the other lets the player back in anywhere, and for nothing. A step is
/// charged to the half that it ends in and a flip to the player's, so the halves add up. The bound
/// is the better of two cuts, across and down.
class HalvesBound {
public:
    explicit HalvesBound(Size size);

    /// What making one costs, in steps of a budget.
    static std::int64_t stepsFor(Size size);

    /// `reds` has a bit for each square in reading order.
    int of(std::uint64_t reds, int player) const;

private:
    static constexpr int bytesOfReds = 5;

    struct Half {
        std::size_t table = 0;
        /// Each square's index in the half, which is the half's size for those outside.
        std::vector<int> places;
        /// What each byte of `reds` gives of the half's own bits.
        std::array<std::array<std::uint32_t, 256>, bytesOfReds> bits{};
    };

    int squaresInHalf_;
    std::vector<std::vector<std::uint8_t>> tables_;
    /// Top, bottom, left and right.
    std::array<Half, 4> halves_;
};

} // namespace flagday::rwb
