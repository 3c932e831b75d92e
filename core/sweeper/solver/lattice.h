#pragma once

#include "core/base/cell.h"

#include <bit>

namespace flagday::sweeper::solver {

/// A cell's index on a Lattice.
using CellIndex = int;

/// Some of a cell's neighbours: bit N stands for `directions[N]`.
using Around = std::uint8_t;

/// In reading order, so that 7 - N is the opposite of N.
inline constexpr std::array<Cell, 8> directions{
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

inline int countOf(Around cells) {
    // std::popcount is a library call unless the build targets one processor.
    static constexpr auto counts = [] {
        std::array<std::uint8_t, 256> table{};
        for (unsigned bits = 0; bits < table.size(); ++bits) {
            table[bits] = static_cast<std::uint8_t>(std::popcount(bits));
        }
        return table;
    }();
    return counts[cells];
}

/// Numbers a board's cells inside a wall two cells thick, so that a neighbour is one addition
/// away and never out of bounds.
class Lattice {
public:
    static constexpr int wall = 2;

    explicit Lattice(Size size) : size_(size), stride_(size.width + wall) {
        for (std::size_t way = 0; way < directions.size(); ++way) {
            steps_[way] = stepTo(directions[way]);
        }
    }

    Size size() const { return size_; }
    int indices() const { return (size_.height + 2 * wall) * stride_ + wall; }
    CellIndex indexOf(Cell cell) const { return stepTo({cell.x + wall, cell.y + wall}); }
    Cell cellOf(CellIndex index) const { return {index % stride_ - wall, index / stride_ - wall}; }
    int stepTo(Cell offset) const { return offset.y * stride_ + offset.x; }
    const std::array<int, 8>& steps() const { return steps_; }

    template <class Visit> void forEach(CellIndex centre, Around cells, Visit visit) const {
        for (unsigned rest = cells; rest != 0; rest &= rest - 1) {
            visit(centre + steps_[std::countr_zero(rest)]);
        }
    }

private:
    Size size_;
    int stride_;
    std::array<int, 8> steps_{};
};

} // namespace flagday::sweeper::solver
