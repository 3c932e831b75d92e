#pragma once

#include "core/play/picture.h"
#include "core/rwb/board.h"
#include "core/rwb/solver/field.h"

#include <vector>

namespace flagday::rwb {

/// A view of a board of any size, valued by an estimate. As in a `Walk`, the shown squares that are
/// not in the colour aimed at are wrong. They and the white ones are the work left, which is dear
/// where it is ragged, and where charges have far to travel.
class RoughOutlook {
public:
    static constexpr int triesAhead = 1;
    static constexpr int mostViews = 150;

    RoughOutlook(const Board& view, Colour aim, const UnitFields& units);

    Size size() const { return spots_.size(); }
    Cell player() const { return player_; }
    Tile tileAt(Cell cell) const;
    std::uint64_t key() const;
    float movesLeft() const;

    void flip() { wrongIsRed_ = !wrongIsRed_; }
    void bump(Cell cell) { set(cell, blueSpot()); }
    void stepOn(Cell cell);

private:
    enum class Spot : std::uint8_t { Wrong, White, Right, Player };

    Spot blueSpot() const { return wrongIsRed_ ? Spot::Right : Spot::Wrong; }
    int costOf(Cell cell) const;
    int costAround(Cell cell) const;
    int distanceToWork() const;
    void set(Cell cell, Spot spot);
    void charge(Cell cell, int change);

    const UnitFields* units_;
    Grid<Spot> spots_;
    std::vector<FieldBlock> field_;
    Cell player_;
    bool wrongIsRed_;
    std::uint64_t hash_ = 0;
    int energy_ = 0;
    int cost_ = 0;
};

} // namespace flagday::rwb
