#include "app/cli/solve.h"
#include "core/rwb/blind/par.h"
#include "core/rwb/hints/hint_words.h"
#include "ui/wording/phrases.h"
#include "ui/wording/rwb_hints.h"

namespace flagday::cli {
namespace {

QString letters(const std::vector<rwb::Move>& moves) {
    return QString::fromStdString(rwb::lettersOf(moves));
}

Solved solveSeeing(const rwb::Board& board) {
    Budget budget(rwb::fullSolveSteps);
    const auto solution = rwb::solve(board, budget);
    if (!solution) {
        return {{{"winnable", false},
                 {"moves", QJsonValue::Null},
                 {"par", QJsonValue::Null},
                 {"shortest", false}},
                {wording::describe(rwb::wordsOf(rwb::findImbalance(board).value()))}};
    }
    using enum catalog::Par::Kind;
    const QString moves = letters(solution->moves);
    return {{{"winnable", true},
             {"moves", moves},
             {"par", solution->par},
             {"shortest", solution->shortest}},
            {wording::describePar({solution->par, solution->shortest ? Shortest : ShortestFound}),
             moves}};
}

Solved solveBlind(const rwb::Board& board) {
    const rwb::BlindGame game = rwb::playBlind(board);
    const auto par = rwb::blindPar(board, game);
    const auto imbalance = rwb::findImbalance(board);
    QStringList lines{imbalance ? wording::describe(rwb::wordsOf(*imbalance))
                      : par     ? wording::describePar({par->par, catalog::Par::Kind::Blind})
                                : wording::describe(catalog::NoPar::BlindPlayerLost)};
    if (!game.moves.empty()) {
        lines << letters(game.moves);
    }
    return {{{"winnable", !imbalance},
             {"won", game.won},
             {"moves", letters(game.moves)},
             {"par", game.won ? QJsonValue(game.length) : QJsonValue::Null},
             {"shortest", false},
             {"blind_par", par ? QJsonValue(par->par) : QJsonValue::Null}},
            lines};
}

} // namespace

Solved solveBoard(const rwb::Board& board, const QCommandLineParser& call) {
    return call.isSet("blind") ? solveBlind(board) : solveSeeing(board);
}

Result<Solved, Failure> solveByGuessing(const rwb::Board& /*board*/) {
    return Failure{Cli::tr("The option --guess is only for Sweeper boards.")};
}

} // namespace flagday::cli
