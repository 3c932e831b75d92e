#include "app/cli/io.h"
#include "app/cli/solve.h"
#include "core/sweeper/guess/gamble.h"
#include "core/sweeper/guess/guess_words.h"
#include "core/sweeper/proof/proof_words.h"
#include "core/sweeper/solver/hints/walkthrough.h"
#include "ui/wording/phrases.h"

#include <QJsonArray>

namespace flagday::cli {
namespace {

QString keyOf(sweeper::Inference::Kind kind) {
    using enum sweeper::Inference::Kind;
    switch (kind) {
    case Crowded: return "crowded";
    case Satisfied: return "satisfied";
    case Pair: return "pair";
    case AllMinesFound: return "all_mines_found";
    case Cases: return "cases";
    case MineCount: return "mine_count";
    case KnownMines: return "known_mines";
    case Guess: return "guess";
    }
    return {};
}

/// Each line of a proof in words, with the places of its number and its cells.
Solved tell(const sweeper::Proof& proof) {
    Solved told;
    QJsonArray lines;
    QStringList texts;
    for (int index = 0; index < std::ssize(proof); ++index) {
        const sweeper::ProofLine& line = proof[index];
        const QString letter =
            line.isLettered() ? QString(letterOf(letterOfLine(proof, index))) : QString();
        texts << wording::describe(wordsOfLine(proof, index));
        lines << QJsonObject{{"text", texts.back()},
                             {"cells", jsonOf(line.cells)},
                             {"least", line.least},
                             {"most", line.most},
                             {"supposed", line.supposed},
                             {"numbers", jsonOf(line.numbers)},
                             {"letter", letter.isEmpty() ? QJsonValue() : letter}};
        told.lines << texts.back();
        if (proof.size() > 1 && !line.numbers.empty()) {
            told.lines << "    " + Cli::tr("Look at %1").arg(placesOf(line.numbers));
        }
        if (!letter.isEmpty()) {
            told.lines << QString("    %1: %2").arg(letter, placesOf(line.cells));
        }
    }
    told.json = {{"text", texts.join(' ')}, {"proof", lines}};
    return told;
}

/// A step's proof, and each list of cells that it points at.
Solved tell(const sweeper::Inference& step) {
    Solved told = tell(step.proof);
    told.json.insert("kind", keyOf(step.kind));
    if (step.kind == sweeper::Inference::Kind::Guess) {
        told.lines << Cli::tr("No tile is certainly safe; the safest has a mine chance of %L1%.")
                          .arg(sweeper::shownPercent(step.guessChance));
        told.json.insert("text", told.lines.back());
    }
    const auto addCells = [&](const char* key, const QString& label,
                              const std::vector<Cell>& cells) {
        told.json.insert(key, jsonOf(cells));
        if (!cells.empty()) {
            told.lines << "    " + label.arg(placesOf(cells));
        }
    };
    addCells("numbers", Cli::tr("Numbers: %1"), step.numbers);
    addCells("known_mines", Cli::tr("Known mines: %1"), step.knownMines);
    addCells("mines", Cli::tr("Mines: %1"), step.mines);
    addCells("safe", Cli::tr("Safe: %1"), step.safe);
    if (step.kind == sweeper::Inference::Kind::Guess) {
        addCells("safest", Cli::tr("Safest: %1"), {step.guess});
        told.json.insert("p_mine", step.guessChance);
    }
    return told;
}

QString conclusionOf(sweeper::NoGuess noGuess) {
    switch (noGuess) {
    case sweeper::NoGuess::Yes: return Cli::tr("From this start the board needs no guess.");
    case sweeper::NoGuess::No: return Cli::tr("From this start the board needs a guess.");
    case sweeper::NoGuess::Undecided: break;
    }
    return Cli::tr("Whether this board needs a guess is undecided.");
}

} // namespace

Solved solveBoard(const sweeper::Board& board, const QCommandLineParser& /*call*/) {
    sweeper::Board started = board;
    Solved solved;
    if (!sweeper::canBegin(board)) {
        Budget search(sweeper::verdictSteps);
        started.start = sweeper::findStart(board, search).start;
        solved.lines << Cli::tr("The board names no start, so the best one is taken.");
    }
    if (!board.clues.empty()) {
        solved.lines << Cli::tr("The board's clues are open.");
    }
    if (started.start) {
        solved.lines << Cli::tr("Dig at %1 (column, row).").arg(placesOf({*started.start}));
    }
    Budget budget(sweeper::oddsSteps);
    const sweeper::Walkthrough walk = sweeper::walkThrough(started, budget);
    QJsonArray steps;
    for (const sweeper::Inference& step : walk.steps) {
        const Solved told = tell(step);
        steps << told.json;
        solved.lines << told.lines;
    }
    solved.lines << conclusionOf(walk.noGuess);
    // As in `info`, `no_guess` speaks only of the board's own start and clues.
    solved.json = {{"no_guess", sweeper::canBegin(board) ? jsonOf(walk.noGuess) : QJsonValue()},
                   {"start", started.start ? jsonOf(*started.start) : QJsonValue()},
                   {"cleared", walk.noGuess == sweeper::NoGuess::Yes},
                   {"steps", steps}};
    return solved;
}

Result<Solved, Failure> solveByGuessing(const sweeper::Board& board) {
    Budget budget(sweeper::oddsSteps);
    const sweeper::Gamble played = gamble(board, budget);
    if (played.outcome == Outcome::Open) {
        return Failure{wording::describe({wordsOf(sweeper::Failure::OverBudget)})};
    }
    Solved solved;
    if (board.start) {
        solved.lines << Cli::tr("Dig at %1 (column, row).").arg(placesOf({*board.start}));
    }
    std::vector<Cell> cells;
    for (const sweeper::Guess& guess : played.guesses) {
        cells.push_back(guess.cell);
        solved.lines << Cli::tr("Guess: %1").arg(placesOf({guess.cell}))
                     << "    " + wording::describe(wordsOf(guess));
    }
    const bool won = played.outcome == Outcome::Won;
    solved.lines << (won ? Cli::tr("The game is won.") : Cli::tr("The game is lost."));
    solved.json = {{"won", won},
                   {"guesses", jsonOf(cells)},
                   {"start", board.start ? jsonOf(*board.start) : QJsonValue()}};
    return solved;
}

} // namespace flagday::cli
