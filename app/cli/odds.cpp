#include "app/cli/io.h"
#include "core/sweeper/guess/guess_words.h"
#include "ui/wording/phrases.h"

namespace flagday::cli {
namespace {

QString digitsOf(double chance) {
    // Only a certain mine may print as 1.
    constexpr int digits = 15;
    constexpr double nearlyOne = 1 - 1e-15;
    return QString::number(chance == 1 ? chance : std::min(chance, nearlyOne), 'g', digits);
}

std::optional<Failure> runOdds(const QCommandLineParser& call) {
    const auto position = readPosition(call);
    if (!position) {
        return position.error();
    }
    Budget budget(sweeper::oddsSteps);
    const auto odds = sweeper::exactOdds(*position, budget);
    if (!odds) {
        return Failure{wording::describe({wordsOf(odds.error())})};
    }
    const bool json = call.isSet("json");
    if (!json) {
        printLine(QString("x\ty\tp_mine"));
    }
    for (const Cell cell : odds->cells()) {
        if (position->clues[cell] == sweeper::hiddenClue) {
            const double chance = (*odds)[cell];
            json ? printLine(QJsonObject{{"x", cell.x}, {"y", cell.y}, {"p_mine", chance}})
                 : printLine(QString("%1\t%2\t%3").arg(cell.x).arg(cell.y).arg(digitsOf(chance)));
        }
    }
    return std::nullopt;
}

} // namespace

Command oddsCommand() {
    return {"odds",
            Cli::tr("Print the exact chance of a mine in each hidden cell of a Sweeper position."),
            {positionArgument()},
            {},
            runOdds};
}

} // namespace flagday::cli
