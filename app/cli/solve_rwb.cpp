#include "app/cli/solve.h"
#include "ui/wording/rwb_hints.h"

namespace flagday::cli {

Solved solveBoard(const rwb::Board& board) {
    Budget budget(rwb::fullSolveSteps);
    const auto solution = rwb::solve(board, budget);
    if (!solution) {
        return {{{"winnable", false},
                 {"moves", QJsonValue::Null},
                 {"par", QJsonValue::Null},
                 {"shortest", false}},
                {wording::explain(rwb::findImbalance(board).value())}};
    }
    const QString moves = QString::fromStdString(rwb::lettersOf(solution->moves));
    return {{{"winnable", true},
             {"moves", moves},
             {"par", solution->par},
             {"shortest", solution->shortest}},
            {wording::describePar(solution->par, solution->shortest), moves}};
}

} // namespace flagday::cli
