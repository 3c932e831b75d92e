#pragma once

#include "core/sweeper/solver/hints/hint.h"

namespace flagday::sweeper {

/// The names that players give to a step. A number counts for what it still needs. The values are
/// stored.
enum class Pattern : std::uint8_t {
    OneNumber,
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    TwoNumbers,
    Groups,
    Supposing,
    MineCount
};

/// That of the hardest reasoning in a hint's proof.
Pattern patternOf(const Hint& hint, const Position& position);

} // namespace flagday::sweeper
