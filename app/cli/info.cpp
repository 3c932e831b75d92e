#include "app/cli/io.h"
#include "core/catalog/games.h"
#include "core/catalog/verdict.h"
#include "core/formats/grid/game_syntax.h"
#include "core/formats/grid/grid.h"
#include "core/formats/native/board_text.h"
#include "core/rwb/rules.h"
#include "ui/wording/verdicts.h"
#include <QJsonArray>

namespace flagday::cli {
namespace {

/// One thing that `info` says of a board, to a script and to a person.
struct Fact {
    QString key;
    QString label;
    QJsonValue value;
};

QList<Fact> ownFacts(const rwb::Board& board) {
    return {{"flip", Cli::tr("Flip"), board.flip == rwb::FlipRule::All ? "all" : "shown"},
            {"winnable", Cli::tr("Can be won"), rwb::isWinnable(board)}};
}

QList<Fact> ownFacts(const sweeper::Board& board) {
    const sweeper::BoardStats boardStats = sweeper::measureBoard(board);
    Budget budget(sweeper::verdictSteps);
    return {{"mines", Cli::tr("Mines"), board.mines()},
            {"bbbv", Cli::tr("3BV"), boardStats.bbbv},
            {"openings", Cli::tr("Openings"), boardStats.openings},
            {"no_guess", Cli::tr("No-guess"), jsonOf(sweeper::judge(board, budget).noGuess)}};
}

QList<Fact> factsOf(const catalog::Puzzle& puzzle) {
    const Size size = catalog::sizeOf(puzzle.board);
    const char* game = catalog::infoOf(catalog::gameOf(puzzle.board)).key;
    return QList<Fact>{{"title", Cli::tr("Title"), QString::fromStdString(puzzle.title)},
                       {"author", Cli::tr("Author"), QString::fromStdString(puzzle.author)},
                       {"note", Cli::tr("Note"), QString::fromStdString(puzzle.note)},
                       {"game", Cli::tr("Game"), game},
                       {"width", Cli::tr("Width"), size.width},
                       {"height", Cli::tr("Height"), size.height}} +
           std::visit([](const auto& own) { return ownFacts(own); }, puzzle.board);
}

QString inWords(const QJsonValue& value) {
    if (value.isBool()) {
        return value.toBool() ? Cli::tr("yes") : Cli::tr("no");
    }
    return value.toVariant().toString();
}

void printFacts(const catalog::Puzzle& puzzle, const QString& pack) {
    constexpr int labelWidth = 12;
    const auto grade = catalog::gradeOf(puzzle.board);
    const QList<Fact> more{{"grade", Cli::tr("Grade"), grade ? wording::nameOf(*grade) : QString()},
                           {"pack", Cli::tr("Pack"), pack}};
    for (const Fact& fact : factsOf(puzzle) + more) {
        if (const QString words = inWords(fact.value); !words.isEmpty()) {
            printLine(fact.label.leftJustified(labelWidth) + u' ' + words);
        }
    }
    printLine(u'\n' + formats::writeGrid(puzzle.board));
    const auto extrasOf = [](const auto& own) { return formats::textExtrasOf(own); };
    if (std::visit(extrasOf, puzzle.board).listsShown) {
        printLine("shown:\n" + formats::shownRowsOf(puzzle.board).join(u'\n') + u'\n');
    }
}

void printFactsAsJson(const catalog::Puzzle& puzzle, const QString& pack) {
    constexpr std::array gradeKeys{"easy", "medium", "hard", "fiendish"};
    const auto grade = catalog::gradeOf(puzzle.board);
    QJsonObject object = jsonOf(puzzle.board);
    object.insert("shown", QJsonArray::fromStringList(formats::shownRowsOf(puzzle.board)));
    object.insert("grade", grade ? gradeKeys.at(static_cast<std::size_t>(*grade)) : QJsonValue());
    object.insert("pack", pack.isEmpty() ? QJsonValue() : pack);
    for (const Fact& fact : factsOf(puzzle)) {
        object.insert(fact.key, fact.value);
    }
    printLine(object);
}

std::optional<Failure> runInfo(const QCommandLineParser& call) {
    const auto contents = readContents(call);
    if (!contents) {
        return contents.error();
    }
    const QString pack = QString::fromStdString(contents->title);
    for (const catalog::Puzzle& puzzle : contents->puzzles) {
        if (!outputIsOpen()) {
            break;
        }
        call.isSet("json") ? printFactsAsJson(puzzle, pack) : printFacts(puzzle, pack);
    }
    return std::nullopt;
}

} // namespace

Command infoCommand() {
    return {"info",
            Cli::tr("Describe a board, or each board of a pack."),
            {inputArgument()},
            {boardOption()},
            runInfo};
}

} // namespace flagday::cli
