#pragma once

#include "core/base/budget.h"
#include "core/rwb/solver/estimate.h"

namespace flagday::rwb {

struct BeamSettings {
    Weights weights;
    /// The most positions kept for each number of moves.
    std::size_t width;
    /// Only walks shorter than this are of interest.
    int lengthToBeat;
};

struct BeamResult {
    /// A finished walk, or else the most promising beginning of one.
    Walk walk;
    /// No position was dropped, so nothing is shorter than both `walk` and the length to beat.
    bool exhaustive;
};

/// A breadth-first search that keeps only the best positions by their estimate. The starts must be
/// unfinished and of one length.
BeamResult searchBeam(const Estimator& estimator, std::span<const Walk> starts,
                      const BeamSettings& settings, Budget& budget);

/// The width at which a beam takes about `steps` for a walk of `length`, memory allowing.
std::size_t affordableWidth(const Estimator& estimator, std::int64_t steps, int length);

} // namespace flagday::rwb
