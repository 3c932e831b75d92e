#pragma once

#include <cstdint>

namespace flagday {

enum class GameId : std::uint8_t { Rwb, Sweeper };

enum class RuleSet : std::uint8_t { Modern, Atari };

/// Fair boards can be won without luck. Random is RWB's "1987" deal.
enum class Deal : std::uint8_t { Fair, Random };

enum class Origin : std::uint8_t { Dealt, Designed, Daily, TestPlay };

/// The conditions that a board is played under. With the board, they choose the score table.
struct Terms {
    Origin origin = Origin::Dealt;
    RuleSet rules = RuleSet::Modern;
    Deal deal = Deal::Fair;
    /// The player has met this layout before.
    bool repeat = false;
    bool oneSwitch = false;

    friend bool operator==(const Terms&, const Terms&) = default;
};

} // namespace flagday
