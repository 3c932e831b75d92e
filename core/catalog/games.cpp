#include "core/catalog/games.h"

#include "core/catalog/entries/game_entry.h"

namespace flagday::catalog {

std::span<const GameInfo> games() {
    static const std::array all{rwbEntry().info(), sweeperEntry().info()};
    static_assert(all.size() == std::variant_size_v<Board>);
    return all;
}

const GameInfo& infoOf(GameId game) {
    return games()[static_cast<std::size_t>(game)];
}

std::optional<GameId> gameNamed(std::string_view key) {
    const auto found = std::ranges::find(games(), key, &GameInfo::key);
    return found == games().end() ? std::nullopt : std::optional(found->id);
}

bool allowsSize(GameId game, Size size) {
    const auto [shorter, longer] = std::minmax(size.width, size.height);
    return shorter >= infoOf(game).minSide && longer <= infoOf(game).maxSide;
}

std::optional<sweeper::Grade> gradeOfDeal(Deal deal) {
    const int grade = static_cast<int>(deal) - static_cast<int>(Deal::Easy);
    return grade < 0 ? std::nullopt : std::optional(sweeper::allGrades.at(grade));
}

int mostMines(const DealRequest& request) {
    return entryOf(request.game).mostMines(request);
}

std::optional<DealError> checkRequest(const DealRequest& request) {
    const GameInfo& info = infoOf(request.game);
    if (!allowsSize(request.game, request.size)) {
        return DealError{DealError::Code::BadSize, info.minSide, info.maxSide};
    }
    if (info.hasMineCount && (request.mines < 1 || request.mines > mostMines(request))) {
        return DealError{DealError::Code::BadMineCount, 1, mostMines(request)};
    }
    return std::nullopt;
}

bool dealsAtFirstDig(const DealRequest& request) {
    return entryOf(request.game).dealsAtFirstDig(request);
}

Result<Board, DealError> deal(const DealRequest& request, std::optional<Cell> start, Random& random,
                              const TaskControl& control) {
    if (const auto error = checkRequest(request)) {
        return *error;
    }
    if (start && !request.size.contains(*start)) {
        return DealError{DealError::Code::StartOffBoard};
    }
    return entryOf(request.game).deal(request, start, random, control);
}

Puzzle dailyBoard(GameId game, std::chrono::year_month_day date, DailyLength length) {
    // The date as the number YYYYMMDD.
    const auto year = static_cast<std::uint64_t>(int{date.year()});
    const std::uint64_t seed = (year * 100 + unsigned{date.month()}) * 100 + unsigned{date.day()};
    if (length == DailyLength::Long) {
        Random random(seed);
        return {entryOf(game).dealDaily(random)};
    }
    Random random(~seed);
    const auto weekday = static_cast<int>(std::chrono::weekday(date).iso_encoding()) - 1;
    return {entryOf(game).dealShortDaily(weekday, random)};
}

RuleSet rulesFor(const Board& board, Origin origin, RuleSet picked) {
    const bool puzzle = picked != RuleSet::Atari && origin != Origin::Dealt &&
                        entryOf(gameOf(board)).isPuzzle(board, origin == Origin::Daily);
    return puzzle ? RuleSet::Puzzle : picked;
}

Picture showcase(const DealRequest& request) {
    constexpr std::uint64_t seed = 1987;
    Random random(seed);
    return entryOf(request.game).showcase(request, random);
}

} // namespace flagday::catalog
