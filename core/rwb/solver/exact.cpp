#include "core/rwb/solver/exact.h"

#include "core/rwb/solver/walk.h"

#include <bit>
#include <span>

namespace flagday::rwb {
namespace {

/// A bit for each red square, and above them the index of the player's square.
using Packed = std::uint64_t;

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
/// from -1 at the wins. It is 0 for a position not reached.
class Depths {
public:
    int of(Packed position) const { return depthIn(slots_[slotOf(position)]); }
    std::int64_t size() const { return static_cast<std::int64_t>(size_); }
    void prefetch(Packed position) const { __builtin_prefetch(&slots_[homeOf(position)]); }

    /// Returns the depth that the position already had, which it keeps.
    int add(Packed position, int depth) {
        std::uint64_t& slot = slots_[slotOf(position)];
        if (slot != 0) {
            return depthIn(slot);
        }
        slot = position | static_cast<std::uint64_t>(depth) << packedBits;
        if (++size_ > slots_.size() / 2) {
            grow();
        }
        return 0;
    }

private:
    static constexpr std::uint64_t goldenRatio = 0x9e3779b97f4a7c15U;
    static constexpr std::size_t firstSlots = 1024;

    static int depthIn(std::uint64_t slot) { return static_cast<std::int16_t>(slot >> packedBits); }
    static Packed positionIn(std::uint64_t slot) { return slot & (bitOf(packedBits) - 1); }

    std::size_t homeOf(Packed position) const {
        return position * goldenRatio >> (std::countl_zero(slots_.size()) + 1);
    }

    std::size_t slotOf(Packed position) const {
        std::size_t index = homeOf(position);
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
        : size_(board.squares.size()), neighbours_(size_.area()) {
        Packed reds = 0;
        for (const Cell cell : board.squares.cells()) {
            const int square = size_.indexOf(cell);
            reds |= board.squares[cell].colour == Colour::Red ? bitOf(square) : 0;
            for (const Direction direction : allDirections) {
                const Cell next = moved(cell, direction);
                neighbours_[square] |= size_.contains(next) ? bitOf(size_.indexOf(next)) : 0;
            }
            begin(fromWins_, pack(0, square));
        }
        begin(fromStart_, pack(reds, size_.indexOf(board.player)));
    }

    std::optional<std::vector<Move>> run(std::int64_t allowance, Budget& budget) {
        std::vector<Packed> layer;
        while (true) {
            Front& front =
                fromStart_.layer.size() <= fromWins_.layer.size() ? fromStart_ : fromWins_;
            layer.swap(front.layer);
            front.layer.clear();
            front.depth += front.sense;
            for (std::size_t first = 0; first < layer.size(); first += batchSize) {
                const std::int64_t before = depths_.size();
                const std::size_t count = std::min(batchSize, layer.size() - first);
                if (const auto meeting = expand(front, {&layer[first], count})) {
                    return movesThrough(*meeting, front);
                }
                if (!budget.spend(depths_.size() - before) || depths_.size() > allowance) {
                    return std::nullopt;
                }
            }
        }
    }

private:
    static constexpr int forwards = 1;
    static constexpr int backwards = -1;
    static constexpr std::size_t batchSize = 64;

    struct Front {
        int sense;
        int depth = sense;
        std::vector<Packed> layer;
    };

    void begin(Front& front, Packed position) {
        front.layer.push_back(position);
        depths_.add(position, front.depth);
    }

    /// Visits the positions that are one move later, or one move earlier.
    template <class Visit> void forEachNext(Packed position, int sense, Visit visit) const {
        const int player = playerOf(position);
        const Packed reds = position & redsMask;
        visit(position ^ (bitOf(size_.area()) - 1) ^ bitOf(player));
        for (Packed open = neighbours_[player] & (sense == forwards ? reds : ~reds); open != 0;
             open &= open - 1) {
            const int next = std::countr_zero(open);
            visit(pack(reds ^ bitOf(sense == forwards ? next : player), next));
        }
    }

    /// Returns a position that the other front has reached too. The table is far larger than the
    /// cache, so all the slots of a batch are asked for before the first is read.
    std::optional<Packed> expand(Front& front, std::span<const Packed> batch) {
        batch_.clear();
        for (const Packed position : batch) {
            forEachNext(position, front.sense, [&](Packed next) {
                depths_.prefetch(next);
                batch_.push_back(next);
            });
        }
        for (const Packed position : batch_) {
            const int known = depths_.add(position, front.depth);
            if (known * front.sense < 0) {
                return position;
            }
            if (known == 0) {
                front.layer.push_back(position);
            }
        }
        return std::nullopt;
    }

    /// The positions from one that a front has reached at `depth` back to where that front began.
    std::vector<Packed> retrace(Packed position, int depth) const {
        const int sense = depth > 0 ? forwards : backwards;
        std::vector<Packed> line{position};
        for (depth -= sense; depth != 0; depth -= sense) {
            forEachNext(line.back(), -sense, [&](Packed next) {
                position = depths_.of(next) == depth ? next : position;
            });
            line.push_back(position);
        }
        return line;
    }

    std::vector<Move> movesThrough(Packed meeting, const Front& arrived) const {
        const auto [winDepth, startDepth] = std::minmax({arrived.depth, depths_.of(meeting)});
        std::vector<Packed> line = retrace(meeting, startDepth);
        std::ranges::reverse(line);
        line.pop_back();
        std::ranges::copy(retrace(meeting, winDepth), std::back_inserter(line));

        std::vector<Move> moves;
        for (std::size_t index = 1; index < line.size(); ++index) {
            const Cell from = size_.cellAt(playerOf(line[index - 1]));
            const Cell to = size_.cellAt(playerOf(line[index]));
            moves.push_back(from == to ? Move::Flip : tryTowards(towards(from, to)));
        }
        return moves;
    }

    Size size_;
    std::vector<Packed> neighbours_;
    Depths depths_;
    Front fromStart_{forwards};
    Front fromWins_{backwards};
    std::vector<Packed> batch_;
};

} // namespace

std::optional<std::vector<Move>> searchExactly(const Board& board, std::int64_t allowance,
                                               Budget& budget) {
    assert(board.squares.size().area() <= mostExactSquares && isWinnable(board) && !isWon(board));
    return ExactSearch(board).run(allowance, budget);
}

} // namespace flagday::rwb
