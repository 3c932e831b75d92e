#include "app/cli/solve.h"
#include "core/sweeper/solver/verdict.h"

#include "app/cli/command.h"

namespace flagday::cli {

Solved solveBoard(const sweeper::Board& board) {
    Budget budget(sweeper::verdictSteps);
    const sweeper::NoGuess verdict = sweeper::judge(board, budget).noGuess;
    if (verdict == sweeper::NoGuess::Undecided) {
        return {{{"no_guess", QJsonValue::Null}},
                {Cli::tr("Whether this board needs a guess is undecided.")}};
    }
    const bool noGuess = verdict == sweeper::NoGuess::Yes;
    return {
        {{"no_guess", noGuess}},
        {noGuess ? Cli::tr("This board needs no guess.") : Cli::tr("This board needs a guess.")}};
}

} // namespace flagday::cli
