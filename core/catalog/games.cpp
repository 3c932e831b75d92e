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

Puzzle dailyBoard(GameId game, std::chrono::year_month_day date) {
    // The date as the number YYYYMMDD.
    const auto year = static_cast<std::uint64_t>(int{date.year()});
    Random random((year * 100 + unsigned{date.month()}) * 100 + unsigned{date.day()});
    return {entryOf(game).dealDaily(random)};
}

Picture showcase(const DealRequest& request) {
    constexpr std::uint64_t seed = 1987;
    Random random(seed);
    return entryOf(request.game).showcase(request, random);
}

} // namespace flagday::catalog
