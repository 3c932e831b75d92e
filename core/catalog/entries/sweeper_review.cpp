#include "core/catalog/review.h"
#include "core/play/moves_in_force.h"
#include "core/sweeper/solver/odds.h"

#include <set>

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

/// The state before the move of this index.
sweeper::State stateBefore(int move, const sweeper::Board& board, const Record& record) {
    const std::span earlier = std::span(record.history.moves).first(move);
    std::vector<Move> moves;
    if (record.settings.rules == RuleSet::Puzzle) {
        std::ranges::transform(earlier, std::back_inserter(moves), &TimedMove::move);
    } else {
        std::ranges::transform(indexesInForce(earlier), std::back_inserter(moves),
                               [&](int index) { return earlier[index].move; });
    }
    return stateAfter(board, record.settings.rules, moves);
}

/// A cell that is guessed, taken back and dug again is one guess.
Mistakes mistakesAmong(std::span<const sweeper::JudgedDig> digs, const sweeper::State& last,
                       const History& history) {
    std::set<Cell> guessed;
    for (const sweeper::JudgedDig& dig : digs) {
        if (dig.isGuess() && !dig.exploded) {
            guessed.insert(dig.cell);
        }
    }
    return {last.slips, static_cast<int>(guessed.size()), history.hints};
}

} // namespace

int bbbvSolvedIn(const Board& board, RuleSet rules, std::span<const Move> moves) {
    const auto* mined = std::get_if<sweeper::Board>(&board);
    return mined == nullptr ? 0 : solvedBbbv(stateAfter(*mined, rules, moves));
}

Mistakes mistakesOf(const Record& record) {
    const auto* board = std::get_if<sweeper::Board>(&record.puzzle.board);
    if (board == nullptr || record.settings.rules != RuleSet::Puzzle) {
        return {.hints = record.history.hints};
    }
    const std::vector<TimedMove>& moves = record.history.moves;
    Budget budget(sweeper::oddsSteps);
    return mistakesAmong(sweeper::judgeDigs({*board, RuleSet::Puzzle}, moves, budget),
                         stateBefore(static_cast<int>(moves.size()), *board, record),
                         record.history);
}

void addToReview(Review& review, const sweeper::Board& board, const Record& record,
                 const TaskControl& control) {
    const std::vector<TimedMove>& moves = record.history.moves;
    const auto count = static_cast<int>(moves.size());
    Budget budget(sweeper::oddsSteps, control);
    DigReview& dug = review.dug.emplace(
        DigReview{.digs = sweeper::judgeDigs({board, record.settings.rules}, moves, budget)});
    const sweeper::State state = stateBefore(count, board, record);
    if (record.settings.rules == RuleSet::Puzzle) {
        review.mistakes = mistakesAmong(dug.digs, state, record.history);
    } else {
        dug.fatal = fatalAmong(dug.digs, count - 1);
    }
    if (dug.fatal) {
        Budget looking = budget.beside(sweeper::oddsSteps / 10);
        dug.hindsight = hindsightOn(*dug.fatal, stateBefore(count - 1, board, record), looking);
    }
    const std::vector<int> movesInForce = indexesInForce(moves);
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

std::optional<FatalDig> fatalDigOf(const Record& record) {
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
    if (!fatal) {
        return std::nullopt;
    }
    const bool avoidable = fatal->verdict == sweeper::DigVerdict::Blunder ||
                           fatal->verdict == sweeper::DigVerdict::Needless;
    Budget looking(quickSteps);
    return FatalDig{*fatal, avoidable
                                ? hindsightOn(*fatal, stateBefore(last, *board, record), looking)
                                : sweeper::Hindsight()};
}

} // namespace flagday::catalog
