#include "core/rwb/blind/rough_outlook.h"

#include "core/base/random.h"

namespace flagday::rwb {
namespace {

/// Costs are hundredths of a move, tuned on Fair deals of 6x6 and 8x8.
constexpr float costsPerMove = 100;
/// For a wrong square and a white one, by how many of its neighbours are not right. A dead end is
/// dear, and a square with no way in dearer.
constexpr std::array<std::array<int, 5>, 2> costByWays{
    {{460, 280, 50, 0, 0}, {470, 370, 230, 190, 170}}};
constexpr int costPerEdge = 90;
constexpr int costPerEnergy = 170;
constexpr int costPerStepToWork = 60;

} // namespace

RoughOutlook::RoughOutlook(const Board& view, Colour aim, const UnitFields& units)
    : units_(&units), spots_(view.squares.converted([&](Square square) {
          return !square.shown ? Spot::White : square.colour == aim ? Spot::Right : Spot::Wrong;
      })),
      field_(units.blocksPerField()), player_(view.player), wrongIsRed_(aim == Colour::Blue) {
    spots_[player_] = Spot::Player;
    for (const Cell cell : spots_.cells()) {
        cost_ += costOf(cell);
        if (spots_[cell] == Spot::Wrong) {
            charge(cell, 1);
        }
    }
}

Tile RoughOutlook::tileAt(Cell cell) const {
    if (spots_[cell] == Spot::White) {
        return Tile::White;
    }
    return spots_[cell] == blueSpot() ? Tile::Blue : Tile::Red;
}

std::uint64_t RoughOutlook::key() const {
    return hash_ + 2 * size().indexOf(player_) + (wrongIsRed_ ? 1 : 0);
}

float RoughOutlook::movesLeft() const {
    // The player carries half a charge.
    const int player = size().indexOf(player_);
    const std::int64_t energy =
        energy_ + potentialAt(field_, player) + potentialAt(units_->of(player), player) / 4;
    const std::int64_t cost =
        cost_ + costPerEnergy * energy / energyScale + costPerStepToWork * distanceToWork();
    return static_cast<float>(cost) / costsPerMove;
}

void RoughOutlook::stepOn(Cell cell) {
    set(player_, blueSpot());
    set(cell, Spot::Player);
    player_ = cell;
}

int RoughOutlook::costOf(Cell cell) const {
    if (spots_[cell] >= Spot::Right) {
        return 0;
    }
    int ways = 0;
    int edges = 0;
    for (const Direction direction : allDirections) {
        const Cell next = moved(cell, direction);
        edges += spots_.contains(next) ? 0 : 1;
        ways += spots_.contains(next) && spots_[next] != Spot::Right ? 1 : 0;
    }
    return costByWays[static_cast<std::size_t>(spots_[cell])][ways] + costPerEdge * edges;
}

int RoughOutlook::costAround(Cell cell) const {
    int cost = costOf(cell);
    for (const Direction direction : allDirections) {
        const Cell next = moved(cell, direction);
        cost += spots_.contains(next) ? costOf(next) : 0;
    }
    return cost;
}

int RoughOutlook::distanceToWork() const {
    const auto isWork = [&](int across, int down) {
        const Cell cell{player_.x + across, player_.y + down};
        return spots_.contains(cell) && spots_[cell] < Spot::Right;
    };
    for (int reach = 1; reach < size().width + size().height; ++reach) {
        for (int near = 0, far = reach; far > 0; ++near, --far) {
            if (isWork(near, far) || isWork(far, -near) || isWork(-near, -far) ||
                isWork(-far, near)) {
                return reach - 1;
            }
        }
    }
    return 0;
}

void RoughOutlook::set(Cell cell, Spot spot) {
    if ((spot == Spot::Wrong) != (spots_[cell] == Spot::Wrong)) {
        charge(cell, spot == Spot::Wrong ? 1 : -1);
    }
    cost_ -= costAround(cell);
    spots_[cell] = spot;
    cost_ += costAround(cell);
}

void RoughOutlook::charge(Cell cell, int change) {
    const int square = size().indexOf(cell);
    hash_ ^= Random(square).next();
    energy_ += 2 * change * potentialAt(field_, square) + potentialAt(units_->of(square), square);
    units_->toggle(field_, square, change, field_);
}

} // namespace flagday::rwb
