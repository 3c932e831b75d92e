#include "core/catalog/review.h"
#include "core/play/moves_in_force.h"
#include "core/sweeper/solver/odds.h"

namespace flagday::catalog {
namespace {

/// Of the mines that the last move dug, the one that was plainest to see.
std::optional<sweeper::JudgedDig> fatalAmong(std::span<const sweeper::JudgedDig> digs, int move) {
    std::optional<sweeper::JudgedDig> fatal;
    for (const sweeper::JudgedDig& dig : digs) {
        if (dig.move == move && dig.exploded && (!fatal || dig.chance > fatal->chance)) {
            fatal = dig;
        }
    }
    return fatal;
}

/// One remark for each move with a dig that was not certain: on the worst of them.
void remarkOnDigs(std::span<const sweeper::JudgedDig> digs, std::vector<Remark>& remarks) {
    const auto gravity = [](const sweeper::JudgedDig& dig) {
        return std::pair(dig.exploded, dig.chance);
    };
    const sweeper::JudgedDig* worst = nullptr;
    for (const sweeper::JudgedDig& dig : digs) {
        if (!dig.isGuess() && !dig.exploded) {
            continue;
        }
        if (worst == nullptr || worst->move != dig.move) {
            remarks.push_back({dig.move, *(worst = &dig)});
        } else if (gravity(dig) > gravity(*worst)) {
            remarks.back().what = *(worst = &dig);
        }
    }
}

} // namespace

int bbbvSolvedIn(const Board& board, RuleSet rules, std::span<const Move> moves) {
    const auto* mined = std::get_if<sweeper::Board>(&board);
    if (mined == nullptr) {
        return 0;
    }
    sweeper::State state(*mined, rules);
    for (const Move move : moves) {
        apply(state, move);
    }
    return solvedBbbv(state);
}

void addToReview(Review& review, const sweeper::Board& board, const Record& record,
                 const TaskControl& control) {
    const std::vector<TimedMove>& moves = record.history.moves;
    sweeper::State state(board, record.settings.rules);
    Budget budget(sweeper::oddsSteps, control);
    DigReview& dug = review.dug.emplace(DigReview{.digs = judgeDigs(state, moves, budget)});
    dug.fatal = fatalAmong(dug.digs, static_cast<int>(moves.size()) - 1);

    const std::vector<int> movesInForce = indexesInForce(moves);
    for (const int move : movesInForce) {
        if (dug.fatal && move == movesInForce.back()) {
            Budget looking = budget.beside(sweeper::oddsSteps / 10);
            dug.hindsight = hindsightOn(*dug.fatal, positionOf(state), looking);
        }
        apply(state, moves[move].move);
    }
    dug.bbbv = measureBoard(board).bbbv;
    dug.bbbvSolved = solvedBbbv(state);
    dug.flagless = std::ranges::none_of(
        moves, [](const TimedMove& timed) { return timed.move.kind == MoveKind::Flag; });
    for (const sweeper::JudgedDig& dig : dug.digs) {
        if (dig.isGuess() && !dig.exploded && std::ranges::binary_search(movesInForce, dig.move)) {
            ++dug.guessesSurvived;
            dug.needlessGuesses += dig.verdict == sweeper::DigVerdict::Needless ? 1 : 0;
        }
    }
    remarkOnDigs(dug.digs, review.remarks);
}

std::optional<sweeper::DigVerdict> fatalVerdictOf(const Record& record) {
    constexpr std::int64_t quickSteps = 40'000'000;
    const auto* board = std::get_if<sweeper::Board>(&record.puzzle.board);
    if (board == nullptr) {
        return std::nullopt;
    }
    const int last = static_cast<int>(record.history.moves.size()) - 1;
    Budget budget(quickSteps);
    const auto fatal = fatalAmong(
        sweeper::judgeDigs({*board, record.settings.rules}, record.history.moves, budget, last),
        last);
    return fatal ? std::optional(fatal->verdict) : std::nullopt;
}

} // namespace flagday::catalog
