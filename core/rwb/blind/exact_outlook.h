#pragma once

#include "core/play/picture.h"
#include "core/rwb/board.h"

#include <vector>

namespace flagday::rwb {

inline constexpr int mostTabledSquares = 16;

/// The shortest win from every position of one small size.
class WinTable {
public:
    explicit WinTable(Size size);

    Size size() const { return size_; }
    /// Over the colourings of `whites` that can be won, of which there must be one.
    float meanMoves(std::uint32_t reds, std::uint32_t whites, int player) const;

private:
    Size size_;
    /// One more than the moves, and 0 where there is no win.
    std::vector<std::uint8_t> depths_;
};

/// A view of a small board, valued at what a player would need who was now told every colour.
/// That is never too much, so a search by it finds the best plan.
class ExactOutlook {
public:
    static constexpr int triesAhead = 3;
    static constexpr int mostViews = 2000;

    ExactOutlook(const Board& view, const WinTable& table);

    Size size() const { return table_->size(); }
    Cell player() const { return player_; }
    Tile tileAt(Cell cell) const;
    std::uint64_t key() const;
    float movesLeft() const { return table_->meanMoves(reds_, whites_, size().indexOf(player_)); }

    void flip() { reds_ ^= ((1U << size().area()) - 1) ^ whites_ ^ bitAt(player_); }
    void bump(Cell cell) { whites_ &= ~bitAt(cell); }
    void stepOn(Cell cell);

private:
    std::uint32_t bitAt(Cell cell) const { return 1U << size().indexOf(cell); }

    const WinTable* table_;
    Cell player_;
    std::uint32_t reds_ = 0;
    std::uint32_t whites_ = 0;
};

} // namespace flagday::rwb
