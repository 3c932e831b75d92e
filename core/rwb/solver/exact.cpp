#include "core/rwb/solver/exact.h"

#include "core/rwb/solver/halves.h"
#include "core/rwb/solver/solver.h"
#include "core/rwb/solver/walk.h"

#include <bit>

namespace flagday::rwb {
namespace {

/// A bit for each red square, and above them the index of the player's square.
using Packed = std::uint64_t;

/// What a stored position costs, and how much of the budget a search that fails leaves.
struct Tariff {
    int stepsPerPosition;
    int percentToLeave;
};

/// A board this small has at most 20 * 2 * C(19, 9) winnable positions, and the search may store
/// them all. On a larger one it may fail, and its table outgrows the cache.
constexpr int alwaysProvenSquares = 20;
constexpr std::int64_t alwaysProvenPositions = 3'695'120;
constexpr Tariff smallTariff{1, 20};
constexpr Tariff largeTariff{2, 40};
static_assert(fullSolveSteps * (100 - smallTariff.percentToLeave) / 100 > alwaysProvenPositions);

constexpr int packedBits = 48;
constexpr Packed redsMask = (Packed{1} << mostExactSquares) - 1;

constexpr Packed bitOf(int square) {
    return Packed{1} << square;
}
constexpr Packed pack(Packed reds, int player) {
    return reds | static_cast<Packed>(player) << mostExactSquares;
}
constexpr int playerOf(Packed position) {
    return static_cast<int>(position >> mostExactSquares);
}

/// A hash table of the positions reached. Each has a depth, which counts from 1 at the start and
/// is 0 for a position not reached.
class Depths {
public:
    int of(Packed position) const { return depthIn(slots_[slotOf(position)]); }
    std::int64_t size() const { return static_cast<std::int64_t>(size_); }

    /// False if the position was reached as early before.
    bool lower(Packed position, int depth) {
        std::uint64_t& slot = slots_[slotOf(position)];
        if (slot != 0 && depthIn(slot) <= depth) {
            return false;
        }
        size_ += slot == 0 ? 1 : 0;
        slot = position | static_cast<std::uint64_t>(depth) << packedBits;
        if (size_ > slots_.size() / 2) {
            grow();
        }
        return true;
    }

private:
    static constexpr std::uint64_t goldenRatio = 0x9e3779b97f4a7c15U;
    static constexpr std::size_t firstSlots = 1024;

    static int depthIn(std::uint64_t slot) { return static_cast<int>(slot >> packedBits); }
    static Packed positionIn(std::uint64_t slot) { return slot & (bitOf(packedBits) - 1); }

    std::size_t slotOf(Packed position) const {
        // The hash has 64 bits even where a size has 32.
        const int shift = std::countl_zero(std::uint64_t{slots_.size()}) + 1;
        auto index = static_cast<std::size_t>(position * goldenRatio >> shift);
        while (slots_[index] != 0 && positionIn(slots_[index]) != position) {
            index = (index + 1) & (slots_.size() - 1);
        }
        return index;
    }

    void grow() {
        const auto old = std::exchange(slots_, std::vector<std::uint64_t>(2 * slots_.size()));
        for (const std::uint64_t slot : old) {
            if (slot != 0) {
                slots_[slotOf(positionIn(slot))] = slot;
            }
        }
    }

    std::vector<std::uint64_t> slots_ = std::vector<std::uint64_t>(firstSlots);
    std::size_t size_ = 0;
};

class ExactSearch {
public:
    explicit ExactSearch(const Board& board)
        : size_(board.squares.size()), neighbours_(size_.area()), bound_(size_) {
        Packed reds = 0;
        for (const Cell cell : board.squares.cells()) {
            const int square = size_.indexOf(cell);
            reds |= board.squares[cell].colour == Colour::Red ? bitOf(square) : 0;
            for (const Direction direction : allDirections) {
                const Cell next = moved(cell, direction);
                neighbours_[square] |= size_.contains(next) ? bitOf(size_.indexOf(next)) : 0;
            }
        }
        reach(pack(reds, size_.indexOf(board.player)), 1);
    }

    std::optional<std::vector<Move>> run(Budget& budget, int stepsEach, std::int64_t stepsToLeave) {
        // No move lowers the bound by more than 1, so no total is ever added to an earlier list.
        for (std::size_t total = 0;; ++total) {
            while (!open_[total].empty()) {
                const Packed position = open_[total].back();
                open_[total].pop_back();
                if ((position & redsMask) == 0) {
                    return movesTo(position);
                }
                const std::int64_t before = depths_.size();
                const int depth = depths_.of(position) + 1;
                forEachNext(position, true, [&](Packed next) { reach(next, depth); });
                if (!budget.spend((depths_.size() - before) * stepsEach) ||
                    budget.left() <= stepsToLeave) {
                    return std::nullopt;
                }
            }
        }
    }

private:
    void reach(Packed position, int depth) {
        if (depths_.lower(position, depth)) {
            const std::size_t total = depth + bound_.of(position & redsMask, playerOf(position));
            open_.resize(std::max(open_.size(), total + 1));
            open_[total].push_back(position);
        }
    }

    /// Visits the positions that are one move later, or one move earlier.
    template <class Visit> void forEachNext(Packed position, bool later, Visit visit) const {
        const int player = playerOf(position);
        const Packed reds = position & redsMask;
        visit(position ^ (bitOf(size_.area()) - 1) ^ bitOf(player));
        for (Packed open = neighbours_[player] & (later ? reds : ~reds); open != 0;
             open &= open - 1) {
            const int next = std::countr_zero(open);
            visit(pack(reds ^ bitOf(later ? next : player), next));
        }
    }

    std::vector<Move> movesTo(Packed position) const {
        std::vector<Move> moves;
        for (int depth = depths_.of(position) - 1; depth > 0; --depth) {
            const Cell to = size_.cellAt(playerOf(position));
            forEachNext(position, false, [&](Packed earlier) {
                position = depths_.of(earlier) == depth ? earlier : position;
            });
            const Cell from = size_.cellAt(playerOf(position));
            moves.push_back(from == to ? Move::Flip : tryTowards(towards(from, to)));
        }
        std::ranges::reverse(moves);
        return moves;
    }

    Size size_;
    std::vector<Packed> neighbours_;
    HalvesBound bound_;
    Depths depths_;
    /// The positions to go on from, by their depth and bound together.
    std::vector<std::vector<Packed>> open_;
};

} // namespace

std::optional<std::vector<Move>> searchExactly(const Board& board, Budget& budget) {
    assert(board.squares.size().area() <= mostExactSquares && isWinnable(board) && !isWon(board));
    const std::int64_t tables = HalvesBound::stepsFor(board.squares.size());
    const Tariff tariff =
        board.squares.size().area() <= alwaysProvenSquares ? smallTariff : largeTariff;
    const std::int64_t stepsToLeave = budget.left() / 100 * tariff.percentToLeave;
    if (budget.cancelled() || tables >= budget.left() - stepsToLeave) {
        return std::nullopt;
    }
    budget.spend(tables);
    return ExactSearch(board).run(budget, tariff.stepsPerPosition, stepsToLeave);
}

} // namespace flagday::rwb
