#pragma once

#include "core/rwb/solver/field.h"
#include "core/rwb/solver/walk.h"

#include <cmath>

namespace flagday::rwb {

/// How an estimate weighs the other features of a position against the energy of its field.
struct Weights {
    float perWrongSquare;
    /// Wrong squares that touch are cleared in one run, so a short outline is good.
    float perOutlineSide;
    /// The root keeps the last few charges pulling at each other.
    float perRootOfEnergy;
};

/// What the estimate needs to know of a walk, besides its field. Squares are indices.
struct Summary {
    /// Of the set of wrong squares.
    std::uint64_t hash = 0;
    int energy = 0;
    std::int16_t wrong = 0;
    std::int16_t outline = 0;
    std::uint16_t player = 0;
    bool wrongIsRed = false;
};

/// Ranks the positions of one size of board, in constant time for each step.
class Estimator {
public:
    explicit Estimator(Size size);

    const UnitFields& units() const { return units_; }
    std::size_t offBoard() const { return squares_.size(); }
    std::size_t neighbour(std::size_t square, Direction direction) const {
        return squares_[square].neighbours[static_cast<std::size_t>(direction)];
    }

    /// Also adds the walk's wrong squares to `field`, which must start as zeros.
    Summary summarise(const Walk& walk, std::span<FieldBlock> field) const;

    Summary stepped(Summary summary, Field field, std::size_t target) const {
        summary.wrongIsRed = wrongAt(field, target) != 0;
        toggle(summary, field, summary.wrongIsRed ? target : summary.player,
               summary.wrongIsRed ? -1 : 1);
        summary.player = static_cast<std::uint16_t>(target);
        return summary;
    }

    /// Tells positions apart, short of a collision in 64 bits.
    std::uint64_t fingerprint(const Summary& summary) const {
        return summary.hash ^ squares_[summary.player].playerKeys[summary.wrongIsRed ? 1 : 0];
    }

    /// The work left after a step from `from`, where the field was `before`. Lower is better.
    float estimate(const Summary& after, Field before, std::size_t from, Weights weights) const {
        const Field players = units_.of(after.player);
        const int own = potentialAt(players, after.player);
        const int potential = potentialAt(before, after.player) +
                              (after.wrongIsRed ? -own : potentialAt(players, from));
        // The player carries half a charge. Even a solid block of wrong squares has an energy of an
        // eighth for each, which says nothing of how far charges must travel.
        const int scaled = after.energy + potential + own / 4 - after.wrong * energyScale / 8;
        const float energy = static_cast<float>(std::max(scaled, 0)) / energyScale;
        return energy + weights.perRootOfEnergy * std::sqrt(energy) +
               weights.perWrongSquare * after.wrong + weights.perOutlineSide * after.outline;
    }

private:
    struct Facts {
        std::array<std::uint16_t, allDirections.size()> neighbours;
        int ownPotential;
        std::uint64_t wrongKey;
        std::array<std::uint64_t, 2> playerKeys;
    };

    void toggle(Summary& summary, Field field, std::size_t square, int change) const {
        const Facts& facts = squares_[square];
        int sides = 0;
        for (const std::size_t next : facts.neighbours) {
            sides += 1 - 2 * wrongAt(field, next);
        }
        summary.hash ^= facts.wrongKey;
        summary.energy += 2 * change * potentialAt(field, square) + facts.ownPotential;
        summary.wrong = static_cast<std::int16_t>(summary.wrong + change);
        summary.outline = static_cast<std::int16_t>(summary.outline + change * sides);
    }

    UnitFields units_;
    std::vector<Facts> squares_;
};

} // namespace flagday::rwb
