#pragma once

#include <cstdint>

namespace flagday {

enum class GameId : std::uint8_t { Rwb, Sweeper };

/// Puzzle is Modern with slips, the pencil and free undo, in either game. All else is a race.
enum class RuleSet : std::uint8_t { Modern, Atari, Puzzle };

/// Fair boards can be won without luck. Random is RWB's "1987" deal, and Open its Fair one with
/// every colour shown. The last four are fair boards of one grade. Score tables store these
/// numbers.
enum class Deal : std::uint8_t { Fair, Random, Open, Easy, Medium, Hard, Fiendish };

/// Practice is one move of a game that was lost.
enum class Origin : std::uint8_t { Dealt, Designed, Daily, TestPlay, Practice };

/// How the moves are made. A switch and dwell set their own pace, so their games rank apart, by
/// steps and not by time. The values are stored.
enum class Access : std::uint8_t { Direct, Switch, Dwell };

/// The conditions that a board is played under. With the board, they choose the score table.
struct RoundSettings {
    Origin origin = Origin::Dealt;
    RuleSet rules = RuleSet::Modern;
    Deal deal = Deal::Fair;
    /// The player has met this layout before.
    bool repeat = false;
    Access access = Access::Direct;

    friend bool operator==(const RoundSettings&, const RoundSettings&) = default;
};

} // namespace flagday
