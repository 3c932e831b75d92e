#include "core/catalog/games.h"

#include "core/rwb/deal.h"
#include "core/sweeper/deal.h"
#include "core/sweeper/solver/fair_deal.h"

namespace flagday::catalog {
namespace {

GameInfo rwbInfo() {
    GameInfo info{GameId::Rwb, "rwb", rwb::minSide, rwb::maxSide, false, {}, 2};
    info.variants = {{Deal::Fair, RuleSet::Modern}, {Deal::Random, RuleSet::Modern}};
    for (int side = rwb::minSide; side <= rwb::maxSide; ++side) {
        info.levels.push_back({{}, {side, side}});
    }
    return info;
}

GameInfo sweeperInfo() {
    std::vector<Level> levels{{"easy", {10, 8}, 10},          {"cool", {14, 9}, 20},
                              {"hard", {18, 11}, 40},         {"beginner", {9, 9}, 10},
                              {"intermediate", {16, 16}, 40}, {"expert", {30, 16}, 99}};
    GameInfo info{GameId::Sweeper, "sweeper", sweeper::minSide, sweeper::maxSide, true, levels, 0};
    info.variants = {{Deal::Fair, RuleSet::Modern},
                     {Deal::Random, RuleSet::Modern},
                     {Deal::Random, RuleSet::Atari}};
    return info;
}

Result<Board, DealError> dealMines(const DealRequest& request, std::optional<Cell> start,
                                   Random& random, const TaskControl& control) {
    if (request.rules == RuleSet::Atari) {
        return Board(sweeper::dealRandom(request.size, request.mines, std::nullopt, random));
    }
    const Cell first = start ? *start : request.size.cellAt(random.below(request.size.area()));
    if (request.deal == Deal::Fair) {
        Budget budget(sweeper::dealSteps, control);
        if (auto board = sweeper::dealFair(request.size, request.mines, first, random, budget)) {
            return Board(std::move(*board));
        }
        return DealError{DealError::Code::NoFairBoard};
    }
    return Board(sweeper::dealRandom(request.size, request.mines, first, random));
}

} // namespace

std::span<const GameInfo> games() {
    static const std::array all{rwbInfo(), sweeperInfo()};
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
    return request.size.area() - (dealsAtFirstDig(request) ? sweeper::openingCells : 1);
}

std::optional<DealError> checkRequest(const DealRequest& request) {
    const GameInfo& info = infoOf(request.game);
    if (!allowsSize(request.game, request.size)) {
        return DealError{DealError::Code::BadSize, info.minSide, info.maxSide};
    }
    if (info.hasMines && (request.mines < 1 || request.mines > mostMines(request))) {
        return DealError{DealError::Code::BadMineCount, 1, mostMines(request)};
    }
    return std::nullopt;
}

bool dealsAtFirstDig(const DealRequest& request) {
    return infoOf(request.game).hasMines && request.rules == RuleSet::Modern;
}

Result<Board, DealError> deal(const DealRequest& request, std::optional<Cell> start, Random& random,
                              const TaskControl& control) {
    if (const auto error = checkRequest(request)) {
        return *error;
    }
    if (start && !request.size.contains(*start)) {
        return DealError{DealError::Code::StartOffBoard};
    }
    if (request.game == GameId::Rwb) {
        return Board(rwb::deal(request.size, request.deal, start, random));
    }
    return dealMines(request, start, random, control);
}

} // namespace flagday::catalog
