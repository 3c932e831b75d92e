#pragma once

#include <array>
#include <cstdint>

namespace flagday::sweeper {

/// What settles a cell, from the simplest to the hardest.
enum class Reasoning : std::uint8_t {
    /// A clue, the start, or a cell that a blank one opens.
    Given,
    OneNumber,
    TwoNumbers,
    /// Every mine is known, so the rest is safe.
    AllMinesFound,
    /// Three numbers or more, taken together.
    Cases,
    /// The numbers together with how many mines are left.
    MineCount,
};

/// How hard a no-guess board is, by the hardest reasoning that it cannot be cleared without.
enum class Grade : std::uint8_t { Easy, Medium, Hard, Fiendish };

inline constexpr std::array allGrades{Grade::Easy, Grade::Medium, Grade::Hard, Grade::Fiendish};

constexpr Grade gradeFor(Reasoning hardest) {
    if (hardest <= Reasoning::AllMinesFound) {
        return hardest <= Reasoning::OneNumber ? Grade::Easy : Grade::Medium;
    }
    return hardest == Reasoning::Cases ? Grade::Hard : Grade::Fiendish;
}

} // namespace flagday::sweeper
