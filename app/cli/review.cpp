#include "app/cli/command.h"
#include "app/cli/io.h"
#include "ui/wording/games.h"
#include "ui/wording/reviews.h"

#include <QJsonArray>

namespace flagday::cli {
namespace {

template <class T> QJsonValue orNull(const std::optional<T>& value) {
    return value ? QJsonValue(*value) : QJsonValue();
}

QJsonValue millisOf(Millis time) {
    return static_cast<qint64>(time.count());
}

QJsonArray jsonOfDigs(const catalog::DigReview& dug, const History& history) {
    // In the order of DigVerdict.
    constexpr std::array verdicts{"opening",  "certain", "forced",
                                  "needless", "blunder", "undecided"};
    QJsonArray digs;
    for (const sweeper::JudgedDig& dig : dug.digs) {
        digs << QJsonObject{{"ms", millisOf(history.moves[dig.move].at)},
                            {"cell", jsonOf(dig.cell)},
                            {"verdict", verdicts.at(static_cast<std::size_t>(dig.verdict))},
                            {"p_mine", orNull(dig.chance)}};
    }
    return digs;
}

QJsonObject jsonOfReview(const catalog::Review& review, const catalog::Record& record) {
    const History& history = record.history;
    // In the order of Outcome.
    constexpr std::array outcomes{"open", "won", "lost"};
    QJsonArray marks;
    for (const catalog::Remark& remark : review.remarks) {
        const auto [at, move] = history.moves[remark.move];
        marks << QJsonObject{{"ms", millisOf(at)}, {"text", wording::describe(remark)}};
    }
    QJsonObject json{{"outcome", outcomes.at(static_cast<std::size_t>(review.outcome))},
                     {"time_ms", millisOf(review.time)},
                     {"marks", marks}};
    if (review.dug) {
        json.insert("bbbv", review.dug->bbbv);
        json.insert("bbbv_solved", review.dug->bbbvSolved);
        json.insert("clicks", orNull(review.clicks));
        json.insert("moves", jsonOfDigs(*review.dug, history));
    }
    if (record.settings.rules == RuleSet::Puzzle) {
        const catalog::Mistakes mistakes =
            review.mistakes.value_or(catalog::Mistakes{.hints = history.hints});
        json.insert("slips", mistakes.slips);
        json.insert("guesses", mistakes.guesses);
        json.insert("hints", mistakes.hints);
        json.insert("stars", review.outcome == Outcome::Won
                                 ? catalog::starsOf(record, catalog::parOf(record.puzzle.board))
                                 : 0);
    }
    return json;
}

QStringList linesOfReview(const catalog::Review& review, const History& history) {
    const std::array outcomes{Cli::tr("The game is not over."), Cli::tr("The game is won."),
                              Cli::tr("The game is lost.")};
    QStringList lines{outcomes.at(static_cast<std::size_t>(review.outcome)),
                      wording::summaryOf(review)};
    for (const catalog::Remark& remark : review.remarks) {
        const auto [at, move] = history.moves[remark.move];
        const auto* dig = std::get_if<sweeper::JudgedDig>(&remark.what);
        const QString place = dig != nullptr       ? placesOf({dig->cell})
                              : hasCell(move.kind) ? placesOf({move.cell})
                                                   : QString();
        lines << QString("%1  %2  %3")
                     .arg(wording::scoreTime(at), 10)
                     .arg(place, -7)
                     .arg(wording::describe(remark));
    }
    return lines;
}

std::optional<Failure> runReview(const QCommandLineParser& call) {
    const auto contents = readContents(call);
    if (!contents) {
        return contents.error();
    }
    if (!contents->replay) {
        return Failure{Cli::tr("This is a board, and not a replay.")};
    }
    const catalog::Review review = catalog::reviewOf(*contents->replay);
    if (call.isSet("json")) {
        printLine(jsonOfReview(review, *contents->replay));
    } else {
        printLine(linesOfReview(review, contents->replay->history).join(u'\n'));
    }
    return std::nullopt;
}

} // namespace

Command reviewCommand() {
    return {"review",
            Cli::tr("Judge every move of a replay, and give its figures."),
            {{"REPLAY", Cli::tr("A replay of ours, or an AVF, EVF, RAWVF, RMV or MVF file.")}},
            {},
            runReview};
}

} // namespace flagday::cli
