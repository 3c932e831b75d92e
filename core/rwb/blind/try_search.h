#pragma once

#include "core/play/picture.h"
#include "core/rwb/rules.h"

#include <deque>
#include <queue>
#include <unordered_map>
#include <unordered_set>

namespace flagday::rwb {

/// The chance that a white square is red, if every colouring that can be won is as likely.
float chanceOfRed(Cell cell, Marks marks);

/// The moves expected from views that were searched before, by their keys and the tries ahead.
using Prospects = std::unordered_map<std::uint64_t, float>;

/// Finds the moves over shown squares, and the try of a white one after them, that leave the fewest
/// moves to be expected. It is a best-first search in which a try, each time that it comes to the
/// top, is valued again by looking one try further.
template <class Outlook> class TrySearch {
public:
    struct Result {
        float expected = 0;
        /// Empty if the search gave up before it came to a white square.
        std::vector<Move> moves;
    };

    /// `handicaps` is added to the try of each square, if given.
    TrySearch(int triesAhead, Prospects& prospects, const Grid<float>* handicaps = nullptr)
        : triesAhead_(triesAhead), prospects_(prospects), handicaps_(handicaps) {}

    /// `marks.free` counts the white squares.
    Result run(Outlook outlook, Marks marks) && {
        triesAhead_ = std::min(triesAhead_, marks.free);
        offer({std::move(outlook), marks});
        while (!queue_.empty()) {
            const Entry entry = queue_.top();
            queue_.pop();
            if (entry.tries == triesAhead_) {
                return {entry.expected, movesOf(entry)};
            }
            if (entry.tries > 0) {
                offerTry(entry.node, entry.direction, entry.tries + 1);
            } else if (std::ssize(expanded_) < Outlook::mostViews &&
                       expanded_.insert(nodes_[entry.node].outlook.key()).second) {
                expand(entry.node);
            }
        }
        return {nodes_.front().outlook.movesLeft(), {}};
    }

private:
    struct Node {
        Outlook outlook;
        Marks marks;
        int moves = 0;
        std::size_t parent = 0;
        Move move = Move::Flip;
    };
    /// A node or, once `tries` is positive, a try from it.
    struct Entry {
        float expected;
        std::size_t node;
        Direction direction = Direction::Up;
        int tries = 0;

        /// The order is total, so that every standard library makes the same choice.
        bool operator<(const Entry& other) const {
            return std::tie(other.expected, other.node, other.direction, other.tries) <
                   std::tie(expected, node, direction, tries);
        }
    };

    void offer(Node node) {
        if (!expanded_.contains(node.outlook.key())) {
            queue_.push({node.moves + node.outlook.movesLeft(), nodes_.size()});
            nodes_.push_back(std::move(node));
        }
    }

    void expand(std::size_t index) {
        const Node& node = nodes_[index];
        const auto after = [&](Move move) {
            return Node{node.outlook, node.marks, node.moves + 1, index, move};
        };
        for (const Direction direction : allDirections) {
            const Cell target = moved(node.outlook.player(), direction);
            const Tile tile =
                node.outlook.size().contains(target) ? node.outlook.tileAt(target) : Tile::Blue;
            if (tile == Tile::White) {
                offerTry(index, direction, 1);
            } else if (tile == Tile::Red) {
                Node next = after(tryTowards(direction));
                next.outlook.stepOn(target);
                offer(std::move(next));
            }
        }
        Node flipped = after(Move::Flip);
        flipped.outlook.flip();
        flipped.marks.ones = node.marks.others - node.marks.free - node.marks.ones;
        offer(std::move(flipped));
    }

    void offerTry(std::size_t index, Direction direction, int tries) {
        const Node& node = nodes_[index];
        const Cell target = moved(node.outlook.player(), direction);
        const float red = chanceOfRed(target, node.marks);
        float expected = node.moves + red + (handicaps_ != nullptr ? (*handicaps_)[target] : 0);
        for (const Colour colour : {Colour::Red, Colour::Blue}) {
            if (const float chance = colour == Colour::Red ? red : 1 - red; chance > 0) {
                Outlook outlook = node.outlook;
                colour == Colour::Red ? outlook.stepOn(target) : outlook.bump(target);
                const Marks marks{node.marks.ones + markOf(target, colour), node.marks.free - 1,
                                  node.marks.others};
                expected += chance * prospectOf(std::move(outlook), marks, tries - 1);
            }
        }
        queue_.push({expected, index, direction, tries});
    }

    float prospectOf(Outlook outlook, Marks marks, int tries) {
        if (tries == 0) {
            return outlook.movesLeft();
        }
        const std::uint64_t key = outlook.key() * Outlook::triesAhead + tries;
        if (const auto known = prospects_.find(key); known != prospects_.end()) {
            return known->second;
        }
        return prospects_[key] =
                   TrySearch(tries, prospects_).run(std::move(outlook), marks).expected;
    }

    std::vector<Move> movesOf(const Entry& entry) const {
        std::vector<Move> moves{tryTowards(entry.direction)};
        for (std::size_t index = entry.node; index != 0; index = nodes_[index].parent) {
            moves.push_back(nodes_[index].move);
        }
        std::ranges::reverse(moves);
        return moves;
    }

    int triesAhead_;
    Prospects& prospects_;
    const Grid<float>* handicaps_;
    /// A deque, so that a node stays in place while its successors are added.
    std::deque<Node> nodes_;
    std::priority_queue<Entry> queue_;
    std::unordered_set<std::uint64_t> expanded_;
};

} // namespace flagday::rwb
