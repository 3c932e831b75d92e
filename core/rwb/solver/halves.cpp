#include "core/rwb/solver/halves.h"

#include <algorithm>
#include <cstring>
#include <limits>

namespace flagday::rwb {
namespace {

constexpr int entriesPerStep = 8;

/// A table has a plane for each place of the player and each colour that wrong squares can have,
/// and in it an entry for each set of wrong squares.
constexpr std::size_t planeOf(int place, bool wrongIsRed, int squares) {
    return static_cast<std::size_t>(2 * place + (wrongIsRed ? 1 : 0)) << squares;
}

/// Fills the table of the first half of a board in reading order, backwards from the wins.
class HalfTable {
public:
    explicit HalfTable(Size size)
        : outside_(size.area() / 2), moves_(planeOf(outside_, true, outside_), unreached),
          neighbours_(outside_ + 1) {
        for (int place = 0; place < outside_; ++place) {
            for (const Direction direction : allDirections) {
                if (const Cell next = moved(size.cellAt(place), direction); size.contains(next)) {
                    neighbours_[std::min(size.indexOf(next), outside_)].push_back(place);
                }
            }
        }
        for (const int door : neighbours_[outside_]) {
            neighbours_[door].push_back(outside_);
        }
    }

    std::vector<std::uint8_t> fill() && {
        for (int place = 0; place <= outside_; ++place) {
            reach(place, true, 0, 0);
        }
        for (int moves = 0, found = 1; found > 0; ++moves) {
            // Leaving the half is free, so the plane outside goes first.
            found = spread(outside_, false, moves);
            for (int place = 0; place < outside_; ++place) {
                found += spread(place, false, moves) + spread(place, true, moves);
            }
        }
        return std::move(moves_);
    }

private:
    static constexpr std::uint8_t unreached = std::numeric_limits<std::uint8_t>::max();

    void reach(int place, bool wrongIsRed, std::uint32_t wrong, int moves) {
        std::uint8_t& entry =
            moves_[planeOf(place, wrongIsRed && place != outside_, outside_) + wrong];
        entry = std::min(entry, static_cast<std::uint8_t>(moves));
    }

    /// Reaches all that comes before the entries of one plane that take `moves`, and counts those.
    /// Scanning the plane for them keeps the table's traffic in order, as a queue would not.
    int spread(int place, bool wrongIsRed, int moves) {
        const std::uint8_t* plane = &moves_[planeOf(place, wrongIsRed, outside_)];
        const std::uint8_t* end = plane + (std::size_t{1} << outside_);
        const std::vector<int>& neighbours = neighbours_[place];
        const bool inside = place != outside_;
        int found = 0;
        for (const std::uint8_t* at = plane;
             (at = static_cast<const std::uint8_t*>(std::memchr(at, moves, end - at))) != nullptr;
             ++at, ++found) {
            const auto wrong = static_cast<std::uint32_t>(at - plane);
            const std::uint32_t before = wrong | (wrongIsRed ? 1U << place : 0);
            for (const int from : neighbours) {
                // The square left behind is blue, which tells the colour of the wrong ones.
                const bool leftRight = (wrong >> from & 1U) == 0;
                if (!inside || from == outside_ || leftRight == wrongIsRed) {
                    reach(from, leftRight, before & ~(1U << from), moves + (inside ? 1 : 0));
                }
            }
            reach(place, !wrongIsRed, wrong, moves + 1);
        }
        return found;
    }

    /// Also the number of squares in the half.
    int outside_;
    std::vector<std::uint8_t> moves_;
    std::vector<std::vector<int>> neighbours_;
};

} // namespace

HalvesBound::HalvesBound(Size size) : squaresInHalf_(size.area() / 2) {
    const Size turned{size.height, size.width};
    tables_.push_back(HalfTable(size).fill());
    if (turned != size) {
        tables_.push_back(HalfTable(turned).fill());
    }
    for (std::size_t side = 0; side < halves_.size(); ++side) {
        Half& half = halves_[side];
        half.table = side / 2 % tables_.size();
        for (const Cell cell : CellsOf(size)) {
            // The second half of a cut is the first one upside down.
            const int square = size.indexOf(cell);
            const int index = side < 2 ? square : turned.indexOf({cell.y, cell.x});
            const int place = side % 2 == 0 ? index : size.area() - 1 - index;
            half.places.push_back(std::min(place, squaresInHalf_));
            auto& bits = half.bits[square / 8];
            for (std::size_t byte = 0; byte < bits.size() && place < squaresInHalf_; ++byte) {
                bits[byte] |= (byte >> square % 8 & 1U) << place;
            }
        }
    }
}

std::int64_t HalvesBound::stepsFor(Size size) {
    const int squares = size.area() / 2;
    const auto entries = static_cast<std::int64_t>(planeOf(squares, true, squares));
    return (size.width == size.height ? 1 : 2) * entries / entriesPerStep;
}

int HalvesBound::of(std::uint64_t reds, int player) const {
    const std::uint32_t all = (1U << squaresInHalf_) - 1;
    std::array<int, 2> toBlue{};
    std::array<int, 2> toRed{};
    for (std::size_t side = 0; side < halves_.size(); ++side) {
        const Half& half = halves_[side];
        std::uint32_t own = 0;
        for (int byte = 0; byte < bytesOfReds; ++byte) {
            own |= half.bits[byte][reds >> 8 * byte & 0xffU];
        }
        const int place = half.places[player];
        const std::uint8_t* table = tables_[half.table].data();
        toBlue[side / 2] += table[planeOf(place, place < squaresInHalf_, squaresInHalf_) + own];
        toRed[side / 2] +=
            table[planeOf(place, false, squaresInHalf_) + (all & ~own & ~(1U << place))];
    }
    return std::min(std::ranges::max(toBlue), std::ranges::max(toRed));
}

} // namespace flagday::rwb
