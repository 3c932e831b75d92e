#pragma once

#include "core/base/budget.h"
#include "core/base/random.h"
#include "core/base/result.h"
#include "core/catalog/puzzle.h"
#include "core/sweeper/solver/hints/grade.h"

#include <array>
#include <chrono>
#include <span>
#include <string_view>

namespace flagday::catalog {

struct Level {
    /// Stable, and worded by the UI. Empty where the size is the level's only name.
    std::string_view id;
    Size size;
    int mines = 0;
};

/// A way to play that the menus offer.
struct Variant {
    Deal deal;
    RuleSet rules;
};

inline constexpr std::size_t mainLevelCount = 6;

/// What menus, tables and the command line need to know of a game.
struct GameInfo {
    GameId id;
    /// The game's name in files and on the command line.
    const char* key;
    int minSide;
    int maxSide;
    std::vector<Level> levels;
    int firstLevel = 0;
    std::vector<Variant> variants;
    /// A board that fills the Atari's screen.
    Level sample;

    /// A board that is small enough to be read on the home page.
    Level onHome;
    /// A level or a deal names a number of mines.
    bool hasMineCount = false;
    bool hasCustomSizes = false;
    /// Cells are dug or flagged, so that a scan has two modes.
    bool hasFlags = false;
    /// A game is compared with par, and its tables also keep the fewest moves.
    bool ranksByMoves = false;
    /// What a cell looks like before it is tried.
    Tile coverTile = Tile::Covered;
    /// The levels that a short list offers.
    std::array<int, mainLevelCount> mainLevels{0, 1, 2, 3, 4, 5};
};

std::span<const GameInfo> games();
const GameInfo& infoOf(GameId game);
std::optional<GameId> gameNamed(std::string_view key);
bool allowsSize(GameId game, Size size);

/// A request for a board.
struct DealRequest {
    GameId game = GameId::Rwb;
    Size size;
    int mines = 0;
    Deal deal = Deal::Fair;
    RuleSet rules = RuleSet::Modern;

    friend bool operator==(const DealRequest&, const DealRequest&) = default;
};

struct DealError {
    enum class Code : std::uint8_t {
        BadSize,
        BadMineCount,
        StartOffBoard,
        NoFairBoard,
        NoBoardOfGrade
    };

    Code code;
    /// The range that a side or the mine count must lie in; empty when no count would do.
    int least = 0;
    int most = 0;
};

/// Nothing for a deal that asks for no grade.
std::optional<sweeper::Grade> gradeOfDeal(Deal deal);

/// The most mines that a deal of this size and these rules can hold.
int mostMines(const DealRequest& request);
std::optional<DealError> checkRequest(const DealRequest& request);

/// Whether the layout waits for the first dig, so that the dig can open an area.
bool dealsAtFirstDig(const DealRequest& request);

/// Deals from `start`, or from a random one. Under Atari rules a mined board has no start.
Result<Board, DealError> deal(const DealRequest& request, std::optional<Cell> start, Random& random,
                              const TaskControl& control = {});

/// Each game has two boards a day: a short puzzle, and a long race.
enum class DailyLength : std::uint8_t { Short, Long };

/// The fair, untitled board that everyone gets on this date, start included, in every release.
Puzzle dailyBoard(GameId game, std::chrono::year_month_day date,
                  DailyLength length = DailyLength::Long);

/// The rules that a given board is played under, for a player who has picked Modern or Atari.
RuleSet rulesFor(const Board& board, Origin origin, RuleSet picked = RuleSet::Modern);

/// A game of this size, part played, to show what it looks like. It is always the same one.
Picture showcase(const DealRequest& request);

} // namespace flagday::catalog
