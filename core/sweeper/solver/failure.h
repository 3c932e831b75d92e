#pragma once

#include <cstdint>

namespace flagday::sweeper {

/// Why a solver has no answer.
enum class Failure : std::uint8_t {
    /// No layout fits the numbers and the mine count.
    Contradiction,
    /// An exact answer needs more steps or memory than allowed, or a stop was asked for.
    OverBudget,
};

} // namespace flagday::sweeper
