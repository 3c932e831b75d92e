#include "app/cli/command.h"
#include "app/cli/io.h"
#include "core/sweeper/guess/guess_words.h"
#include "core/sweeper/solver/odds.h"
#include "ui/wording/phrases.h"

namespace flagday::cli {
namespace {

QJsonObject jsonOfCounsel(const sweeper::Counsel& advice) {
    QJsonObject json{{"safe", jsonOf(advice.safe)}, {"mines", jsonOf(advice.mines)}};
    if (const auto& guess = advice.guess) {
        // In the order of Guess::Reason.
        constexpr std::array reasons{"safest", "even_bet", "informative", "forestalling",
                                     "searched"};
        json.insert("guess", jsonOf(guess->cell));
        json.insert("p_mine", guess->chance);
        json.insert("p_win", guess->winChance ? *guess->winChance : QJsonValue());
        json.insert("reason", reasons.at(static_cast<std::size_t>(guess->reason)));
        json.insert("text", wording::describe(wordsOf(*guess)));
    }
    return json;
}

std::optional<Failure> runAdvise(const QCommandLineParser& call) {
    const auto position = readPosition(call);
    if (!position) {
        return position.error();
    }
    Budget budget(sweeper::oddsSteps);
    const auto advice = counsel(*position, budget);
    if (!advice) {
        return Failure{wording::describe({wordsOf(advice.error())})};
    }
    if (call.isSet("json")) {
        printLine(jsonOfCounsel(*advice));
        return std::nullopt;
    }
    if (!advice->mines.empty()) {
        printLine(Cli::tr("Mines: %1").arg(placesOf(advice->mines)));
    }
    if (advice->guess) {
        printLine(Cli::tr("Guess: %1").arg(placesOf({advice->guess->cell})));
        printLine(wording::describe(wordsOf(*advice->guess)));
    } else {
        printLine(advice->safe.empty() ? Cli::tr("No safe tile is left to dig.")
                                       : Cli::tr("Safe: %1").arg(placesOf(advice->safe)));
    }
    return std::nullopt;
}

} // namespace

Command adviseCommand() {
    return {"advise",
            Cli::tr("List the certain cells of a Sweeper position, or give its best guess."),
            {positionArgument()},
            {},
            runAdvise};
}

} // namespace flagday::cli
