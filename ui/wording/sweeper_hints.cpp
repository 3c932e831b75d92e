#include "ui/wording/sweeper_hints.h"

#include "ui/wording/cells.h"

#include <QCoreApplication>
#include <QLocale>

#include <cstdlib>

namespace flagday::wording {
namespace {

struct SweeperHints {
    Q_DECLARE_TR_FUNCTIONS(flagday::wording::SweeperHints)
};

QString crowdedSentence(int clue) {
    if (clue == 1) {
        return SweeperHints::tr("This 1 touches only one hidden tile, so that tile is a mine.");
    }
    return SweeperHints::tr("This %1 touches only %1 hidden tiles, so they are all mines.")
        .arg(clue);
}

QString satisfiedSentence(int clue) {
    if (clue == 0) {
        return SweeperHints::tr("This blank tile touches no mine, so all its neighbours are safe.");
    }
    if (clue == 1) {
        return SweeperHints::tr("This 1 already touches a mine, so its other neighbours are safe.");
    }
    return SweeperHints::tr("This %1 already touches %1 mines, so its other neighbours are safe.")
        .arg(clue);
}

/// Tells a number from the other of its pair, which may have the same value.
QString nameInPair(const sweeper::Inference::Number& number,
                   const sweeper::Inference::Number& other) {
    const int across = number.cell.x - other.cell.x;
    const int down = number.cell.y - other.cell.y;
    if (std::abs(across) >= std::abs(down)) {
        //: One of two numbers on the board, in the middle of a sentence.
        return (across < 0 ? SweeperHints::tr("the left %1") : SweeperHints::tr("the right %1"))
            .arg(number.clue);
    }
    //: One of two numbers on the board, in the middle of a sentence.
    return (down < 0 ? SweeperHints::tr("the upper %1") : SweeperHints::tr("the lower %1"))
        .arg(number.clue);
}

QString pairSentence(const sweeper::Inference& step) {
    const QString first = nameInPair(step.numbers[0], step.numbers[1]);
    const QString second = nameInPair(step.numbers[1], step.numbers[0]);
    const QString lead = QString::number(step.numbers[0].need - step.numbers[1].need);
    if (step.mines.empty()) {
        return SweeperHints::tr("Every mine that %1 still needs also touches %2, which then has "
                                "enough, so the tiles that only %2 touches are safe.")
            .arg(first, second);
    }
    if (step.safe.empty()) {
        return SweeperHints::tr("The tiles shared with %2 leave %1 short by %3, so every other "
                                "hidden tile beside %1 is a mine.")
            .arg(first, second, lead);
    }
    return SweeperHints::tr("Since %1 still needs %3 more than %2, the tiles that only %1 touches "
                            "are mines, and those that only %2 touches are safe.")
        .arg(first, second, lead);
}

QString guessSentence(double chance) {
    return SweeperHints::tr("No tile is certainly safe; the safest has a mine chance of %1%.")
        .arg(percentDigits(chance));
}

} // namespace

QString describe(const sweeper::Inference& step) {
    using enum sweeper::Inference::Kind;
    switch (step.kind) {
    case Crowded: return crowdedSentence(step.numbers.front().clue);
    case Satisfied: return satisfiedSentence(step.numbers.front().clue);
    case Pair: return pairSentence(step);
    case AllMinesFound:
        return SweeperHints::tr("These mines make up the whole mine count, so every other tile is "
                                "safe.");
    case Cases:
        return SweeperHints::tr("However mines are laid to satisfy these numbers together, the "
                                "marked tiles stay safe.");
    case MineCount:
        return SweeperHints::tr("The mine count leaves exactly %1 more to find, and every way to "
                                "satisfy these numbers with that many keeps the marked tiles safe.")
            .arg(step.minesLeft);
    case KnownMines:
        return SweeperHints::tr("The numbers in sight prove that these tiles are mines.");
    case Guess: return guessSentence(step.guessChance);
    }
    return {};
}

QString inviteGuess(Cell cell, bool flagged) {
    return (flagged ? SweeperHints::tr("Take the flag off %1 and try it.")
                    : SweeperHints::tr("Try %1."))
        .arg(placeName(cell));
}

QString percentDigits(double chance) {
    // Rounding must not make a guess sound certain.
    constexpr double leastShown = 0.1;
    return QLocale().toString(std::clamp(chance * 100, leastShown, 100 - leastShown), 'g', 3);
}

QString advise(const sweeper::Hint& hint) {
    if (!hint.dig) {
        return SweeperHints::tr("No safe tile is left to dig.");
    }
    const QString place = placeName(*hint.dig);
    if (hint.steps.back().kind == sweeper::Inference::Kind::Guess) {
        return inviteGuess(*hint.dig, hint.flagged);
    }
    return (hint.flagged ? SweeperHints::tr("The flag at %1 is wrong: take it off and dig there.")
                         : SweeperHints::tr("Dig at %1."))
        .arg(place);
}

QString describe(sweeper::Failure failure) {
    switch (failure) {
    case sweeper::Failure::Contradiction:
        return SweeperHints::tr("The position is contradictory: no layout fits its numbers and its "
                                "mine count.");
    case sweeper::Failure::OverBudget:
        return SweeperHints::tr("The position is too tangled to work out exactly within the work "
                                "budget.");
    }
    return {};
}

} // namespace flagday::wording
