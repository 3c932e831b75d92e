#include "core/rwb/solver/hidden_beam.h"

#include <bit>
#include <bitset>
#include <limits>
#include <optional>
#include <utility>

namespace flagday::rwb {
namespace {

/// A beam that has dropped positions gives up when its best estimate stands for this many moves.
constexpr int hiddenPatience = 30;

/// The weights of the estimate, tuned on 1987 deals.
constexpr int perWrongOrUnbumped = 10;
constexpr int perSideOfWork = 7;
constexpr int perSideOfRoom = 16;
constexpr int perLoneSquare = 20;
constexpr int perStepToWork = 12;

template <std::size_t MostSquares> class HiddenBeam {
public:
    HiddenBeam(const Board& board, std::size_t width, int lengthToBeat)
        : size_(board.squares.size()), width_(width), lengthToBeat_(lengthToBeat),
          seen_(std::min<std::size_t>(std::bit_ceil(width * 64), 1U << 21U)) {
        Node start{.player = size_.indexOf(board.player)};
        for (const Cell cell : board.squares.cells()) {
            const int square = size_.indexOf(cell);
            all_[square] = true;
            odd_[square] = markOf(cell, Colour::Red) == 1;
            notLeft_[square] = cell.x > 0;
            start.reds[square] = board.squares[cell].colour == Colour::Red;
            start.hidden[square] = !board.squares[cell].shown;
        }
        layer_.push_back(start);
    }

    HiddenBeamResult run(Budget& budget) && {
        for (int bestAt = 0; ++length_ < lengthToBeat_ && !layer_.empty();) {
            const int bestBefore = best_.estimate;
            for (const Node& node : std::exchange(layer_, {})) {
                offered_ = 0;
                expand(node, 0);
                if (best_.estimate == 0) {
                    return {movesTo(best_.link), exhaustive_};
                }
                if (!budget.spend(offered_ * stepsPerOffer)) {
                    return {movesTo(best_.link), false};
                }
            }
            bestAt = best_.estimate < bestBefore ? length_ : bestAt;
            if (!exhaustive_ && length_ - bestAt > hiddenPatience) {
                break;
            }
            keepBest();
        }
        return {movesTo(best_.link), exhaustive_};
    }

private:
    using Squares = std::bitset<MostSquares>;
    static constexpr int stepsPerOffer = 2 + MostSquares / 80;

    /// A move in the tree of games, after bumps in any of the four directions.
    struct Link {
        /// Counted from 1 in the trail; 0 is the start.
        std::uint32_t previous = 0;
        std::uint8_t bumps = 0;
        std::optional<Move> move;
    };
    struct Node {
        Squares reds;
        Squares hidden;
        int player = 0;
        int estimate = std::numeric_limits<int>::max();
        Link link;
    };

    static int countOf(const Squares& squares) { return static_cast<int>(squares.count()); }

    /// Offers each move, after each choice of bumps from the direction `first` on.
    void expand(const Node& node, std::size_t first) {
        for (std::size_t index = 0; index < allDirections.size(); ++index) {
            const Cell target = moved(size_.cellAt(node.player), allDirections[index]);
            if (!size_.contains(target)) {
                continue;
            }
            Node next = node;
            const int square = size_.indexOf(target);
            next.hidden[square] = false;
            if (node.reds[square]) {
                next.reds[square] = false;
                next.player = square;
                offer(next, tryTowards(allDirections[index]));
            } else if (node.hidden[square] && index >= first) {
                next.link.bumps |= 1U << index;
                expand(next, index + 1);
            }
        }
        Node next = node;
        next.reds ^= shownOf(node);
        offer(next, Move::Flip);
    }

    Squares shownOf(const Node& node) const { return (all_ ^ node.hidden).reset(node.player); }

    void offer(Node& node, Move move) {
        ++offered_;
        const Squares shown = shownOf(node);
        const int reds = countOf(node.reds & shown);
        const int hiddenReds = countOf(node.reds & node.hidden);
        const int free = countOf(node.hidden);
        const int blues = size_.area() - 1 - free - reds;
        // Every hidden red square takes a step at least, and so does every shown one of one colour.
        if (length_ + hiddenReds + std::min(reds, blues + 1) >= lengthToBeat_ ||
            !isWinnable(Marks{countOf(shown & ~(node.reds ^ odd_)), free, size_.area() - 1}) ||
            !isNew(node)) {
            return;
        }
        node.link.move = move;
        node.estimate = estimate(node, shown & (reds <= blues ? node.reds : ~node.reds));
        best_ = node.estimate < best_.estimate ? node : best_;
        layer_.push_back(node);
    }

    Squares beside(const Squares& squares) const {
        return ((squares & notLeft_) >> 1 | (squares << 1 & notLeft_) | squares >> size_.width |
                squares << size_.width) &
               all_;
    }

    int outlineOf(const Squares& squares) const {
        return 4 * countOf(squares) - 2 * countOf(squares & (squares & notLeft_) >> 1) -
               2 * countOf(squares & squares >> size_.width);
    }

    /// The work is the squares that must be visited. Hidden blue ones add to the room that can be
    /// crossed without leaving a trail. Both should stay in one piece. It is 0 only for a win.
    int estimate(const Node& node, const Squares& wrong) const {
        if (node.reds.none()) {
            return 0;
        }
        const Squares player = Squares().set(node.player);
        const Squares work = wrong | (node.reds & node.hidden);
        const Squares room = wrong | node.hidden | player;
        int steps = 0;
        for (Squares near = player; work.any() && (near & work).none(); near |= beside(near)) {
            ++steps;
        }
        return perWrongOrUnbumped * countOf(wrong | (node.hidden & ~node.reds)) +
               perSideOfWork * outlineOf(work | player) + perSideOfRoom * outlineOf(room) +
               perLoneSquare *
                   (countOf(work & ~beside(work | player)) + countOf(work & ~beside(room))) +
               perStepToWork * steps;
    }

    /// The table forgets, which at worst lets a position in twice.
    bool isNew(const Node& node) {
        const std::hash<Squares> hash;
        const std::uint64_t fingerprint = 3 * hash(node.reds) + hash(node.hidden) + node.player;
        return std::exchange(seen_[fingerprint & (seen_.size() - 1)], fingerprint) != fingerprint;
    }

    void keepBest() {
        if (layer_.size() > width_) {
            std::ranges::stable_sort(layer_, {}, &Node::estimate);
            layer_.resize(width_);
            exhaustive_ = false;
        }
        for (Node& node : layer_) {
            trail_.push_back(node.link);
            node.link = {static_cast<std::uint32_t>(trail_.size())};
        }
    }

    std::vector<Move> movesTo(Link link) const {
        std::vector<Move> moves;
        for (; link.move; link = link.previous > 0 ? trail_[link.previous - 1] : Link{}) {
            moves.push_back(*link.move);
            for (std::size_t index = 0; index < allDirections.size(); ++index) {
                if ((link.bumps >> index & 1U) != 0) {
                    moves.push_back(tryTowards(allDirections[index]));
                }
            }
        }
        std::ranges::reverse(moves);
        return moves;
    }

    Size size_;
    std::size_t width_;
    int lengthToBeat_;
    std::vector<std::uint64_t> seen_;
    Squares all_;
    Squares odd_;
    Squares notLeft_;
    std::vector<Node> layer_;
    std::vector<Link> trail_;
    Node best_;
    int length_ = 0;
    int offered_ = 0;
    bool exhaustive_ = true;
};

} // namespace

HiddenBeamResult searchHiddenBeam(const Board& board, std::size_t width, int lengthToBeat,
                                  Budget& budget) {
    constexpr int oneWord = 64;
    return board.squares.size().area() <= oneWord
               ? HiddenBeam<oneWord>(board, width, lengthToBeat).run(budget)
               : HiddenBeam<maxSide * maxSide>(board, width, lengthToBeat).run(budget);
}

} // namespace flagday::rwb
