#include "core/rwb/solver/construct.h"

#include <optional>

namespace flagday::rwb {
namespace {

class Constructor {
public:
    explicit Constructor(Walk walk)
        : walk_(std::move(walk)), settled_(walk_.size()), wayBack_(walk_.size()) {}

    /// Takes lines off the longer side, which leaves room to turn, down to the last 2x2.
    Walk run() && {
        const Size size = walk_.size();
        Cell corner;
        while (walk_.wrongCount() > 0) {
            const Size left{size.width - corner.x, size.height - corner.y};
            if (left.height >= left.width && left.height > minSide) {
                settleLine(corner, Direction::Right, Direction::Down);
                ++corner.y;
            } else if (left.width > minSide) {
                settleLine(corner, Direction::Down, Direction::Right);
                ++corner.x;
            } else {
                circle(corner);
            }
        }
        return std::move(walk_);
    }

private:
    bool isFree(Cell cell) const { return settled_.contains(cell) && settled_[cell] == 0; }

    /// Whether the tile on `cell` would be right on `home`. Each step of a tile toggles it.
    bool suits(Cell cell, Cell home) const {
        return cell != walk_.player() && walk_.isWrong(cell) == (signOf(cell) != signOf(home));
    }

    /// The way through free squares to the nearest one that is wanted, without `from` itself.
    template <class Wanted>
    std::vector<Cell> wayFrom(Cell from, std::optional<Cell> avoid, Wanted wanted) {
        queue_.assign(1, from);
        wayBack_[from] = from;
        std::size_t head = 0;
        for (; !wanted(queue_.at(head)); ++head) {
            for (const Direction direction : allDirections) {
                const Cell next = moved(queue_[head], direction);
                if (isFree(next) && next != avoid && !wayBack_[next]) {
                    wayBack_[next] = queue_[head];
                    queue_.push_back(next);
                }
            }
        }
        std::vector<Cell> way;
        for (Cell cell = queue_[head]; cell != from; cell = *wayBack_[cell]) {
            way.push_back(cell);
        }
        std::ranges::reverse(way);
        for (const Cell cell : queue_) {
            wayBack_[cell].reset();
        }
        return way;
    }

    void stepOn(Cell cell) { walk_.step(towards(walk_.player(), cell)); }

    void goTo(Cell goal, Cell avoid) {
        for (const Cell cell :
             wayFrom(walk_.player(), avoid, [&](Cell at) { return at == goal; })) {
            stepOn(cell);
        }
    }

    /// Brings the nearest tile that suits `home` to `place`.
    void fetch(Cell home, Cell place) {
        std::vector<Cell> way = wayFrom(place, {}, [&](Cell at) { return suits(at, home); });
        way.insert(way.begin(), place);
        for (std::size_t tile = way.size() - 1; tile > 0; --tile) {
            goTo(way[tile - 1], way[tile]);
            stepOn(way[tile]);
        }
    }

    void settleLine(Cell first, Direction along, Direction inwards) {
        Cell before = first;
        Cell cell = first;
        for (; settled_.contains(moved(cell, along)); cell = moved(cell, along)) {
            fetch(cell, cell);
            settled_[cell] = 1;
            before = cell;
        }
        settleLineEnd(before, cell, inwards);
    }

    /// The end of a line is a dead end. If its tile is wrong it is like the one before it, so one
    /// turn of their 2x2 moves it there and brings the right one in.
    void settleLineEnd(Cell before, Cell end, Direction inwards) {
        if (walk_.player() == end) {
            walk_.step(inwards);
        }
        settled_[end] = 1;
        if (walk_.isWrong(end)) {
            const Cell door = moved(end, inwards);
            fetch(end, door);
            goTo(moved(before, inwards), door);
            for (const Cell cell : {before, end, door}) {
                stepOn(cell);
            }
        }
    }

    /// One step round the last 2x2, where going round makes every arrangement of three tiles.
    void circle(Cell corner) {
        const Cell at = walk_.player();
        if (at.y == corner.y) {
            walk_.step(at.x == corner.x ? Direction::Right : Direction::Down);
        } else {
            walk_.step(at.x == corner.x ? Direction::Up : Direction::Left);
        }
    }

    Walk walk_;
    Grid<std::uint8_t> settled_;
    Grid<std::optional<Cell>> wayBack_;
    std::vector<Cell> queue_;
};

} // namespace

Walk construct(Walk walk) {
    assert(walk.surplus() == 0);
    return Constructor(std::move(walk)).run();
}

} // namespace flagday::rwb
