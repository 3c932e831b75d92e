#include "ui/wording/verdicts.h"

#include "ui/wording/errors/deal_errors.h"
#include "ui/wording/game_words.h"
#include "ui/wording/rwb_hints.h"

#include <QCoreApplication>

namespace flagday::wording {
namespace {

struct Verdicts {
    Q_DECLARE_TR_FUNCTIONS(flagday::wording::Verdicts)
};

QString reasonFor(const catalog::Verdict& verdict) {
    using enum catalog::Finding;
    switch (verdict.finding) {
    case Invalid: return describe(verdict.game, verdict.fault.value());
    case Winnable: return Verdicts::tr("This board can be won, and no move can spoil it.");
    case Spoilable:
        return Verdicts::tr("This board can be won, but where only shown squares flip, trying a "
                            "hidden one can spoil a game.");
    case Impossible:
        return Verdicts::tr("This board cannot be won. To mend it, change the colour of %n of the "
                            "marked squares.",
                            "", verdict.imbalance.value().changes);
    case NoGuess: return Verdicts::tr("Logic alone clears this board.");
    case NeedsGuess:
        return Verdicts::tr("Logic gets stuck at the marked tiles, with %n safe tile(s) to go.", "",
                            verdict.unreached);
    case NeedsStart:
        return Verdicts::tr("Place a start or a clue to see whether the board needs a guess.");
    case OverBudget:
        return Verdicts::tr("It would take too long to tell whether this board needs a guess.");
    }
    return {};
}

} // namespace

QString headline(const catalog::Verdict& verdict) {
    using enum catalog::Finding;
    switch (verdict.finding) {
    case Invalid: return Verdicts::tr("Not playable yet");
    case Winnable:
    case NoGuess: return Verdicts::tr("Fair");
    case Spoilable: return Verdicts::tr("Needs luck");
    case Impossible: return Verdicts::tr("Cannot be won");
    case NeedsGuess: return Verdicts::tr("Needs a guess");
    case NeedsStart:
    case OverBudget: return Verdicts::tr("Undecided");
    }
    return {};
}

QString describe(const catalog::Verdict& verdict) {
    QStringList sentences{reasonFor(verdict)};
    if (verdict.par) {
        sentences << describePar(*verdict.par);
    }
    if (verdict.parPending) {
        sentences << Verdicts::tr("Par is being worked out…");
    }
    if (const auto grade = verdict.path ? verdict.path->grade() : std::nullopt) {
        sentences << Verdicts::tr("Grade: %1.").arg(nameOf(*grade))
                  << Verdicts::tr("Hardest step: %1.").arg(nameOf(verdict.path->hardest));
    }
    if (verdict.mines) {
        sentences << Verdicts::tr("It has %n mine(s).", "", *verdict.mines);
    }
    if (verdict.boardStats) {
        sentences << Verdicts::tr("Its 3BV is %1, with %n opening(s).", "",
                                  verdict.boardStats->openings)
                         .arg(verdict.boardStats->bbbv);
    }
    return sentences.join(u' ');
}

QString describe(GameId game, catalog::DraftFault fault) {
    using enum catalog::DraftFault;
    const catalog::GameInfo& info = catalog::infoOf(game);
    switch (fault) {
    case BadSize:
        return describe(
            catalog::DealError{catalog::DealError::Code::BadSize, info.minSide, info.maxSide});
    case NoStart: return Verdicts::tr("The board needs a start.");
    case NoRed: return Verdicts::tr("The board needs at least one red square.");
    case NoMine: return Verdicts::tr("The board needs at least one mine.");
    case NoSafeCell: return Verdicts::tr("The board needs at least one safe tile.");
    case StartOnMine: return Verdicts::tr("The start is on a mine.");
    case NothingToDig:
        return Verdicts::tr("The clues open the whole board, which leaves nothing to dig.");
    }
    return {};
}

QString describe(const catalog::Proposal& proposal) {
    QStringList sentences;
    if (proposal.cluesAdded > 0) {
        sentences << Verdicts::tr("This adds %n clue(s).", "", proposal.cluesAdded);
    }
    if (proposal.cluesRemoved > 0) {
        sentences << Verdicts::tr("This takes %n clue(s) away.", "", proposal.cluesRemoved);
    }
    if (const int others =
            static_cast<int>(proposal.changed.size()) - proposal.cluesAdded - proposal.cluesRemoved;
        others > 0) {
        sentences << Verdicts::tr("This changes %n marked tile(s).", "", others);
    }
    if (proposal.movesStart && !proposal.draft.start) {
        sentences << Verdicts::tr("The clues take the place of the start.");
    } else if (proposal.movesStart) {
        const Cell start = proposal.draft.start.value();
        sentences << Verdicts::tr("The start goes to column %1, row %2.")
                         .arg(start.x + 1)
                         .arg(start.y + 1);
    }
    if (proposal.changesFlipRule) {
        sentences << Verdicts::tr("Hidden squares will flip too.");
    }
    if (sentences.isEmpty()) {
        sentences << Verdicts::tr("Nothing needs to change.");
    }
    if (proposal.grade) {
        sentences << (proposal.grade < proposal.wantedGrade
                          ? Verdicts::tr("The hardest that was found is %1.")
                          : Verdicts::tr("Grade: %1."))
                         .arg(nameOf(*proposal.grade));
    }
    if (proposal.maySpareMore) {
        sentences << Verdicts::tr("There was no time to try each clue, so more may be spare.");
    }
    return sentences.join(u' ');
}

QString describe(catalog::NoProposal reason) {
    using enum catalog::NoProposal;
    switch (reason) {
    case NothingToWorkOn: return Verdicts::tr("Draw more of the board first.");
    case NoStartWillDo: return Verdicts::tr("No start makes this board fair.");
    case NotFound: return Verdicts::tr("The search ended without finding a way.");
    case NoOther: return Verdicts::tr("No other choice of clues was found.");
    }
    return {};
}

QString nameOf(GameId game, edit::Brush brush) {
    using enum edit::Brush;
    switch (brush) {
    case Blank: return wordsOf(game).inkName(edit::Ink::Blank);
    case Filled: return wordsOf(game).inkName(edit::Ink::Filled);
    case Hole: return Verdicts::tr("Hole");
    case Clue: return Verdicts::tr("Clue");
    case Show: return Verdicts::tr("Shown");
    case Hide: return Verdicts::tr("Hidden");
    case Start: return Verdicts::tr("Start", "the tile where play begins");
    }
    return {};
}

QString nameOf(catalog::Grade grade) {
    using enum catalog::Grade;
    switch (grade) {
    case Easy: return Verdicts::tr("Easy", "a puzzle's grade");
    case Medium: return Verdicts::tr("Medium", "a puzzle's grade");
    case Hard: return Verdicts::tr("Hard", "a puzzle's grade");
    case Fiendish: return Verdicts::tr("Fiendish", "a puzzle's grade");
    }
    return {};
}

QString nameOf(sweeper::Reasoning reasoning) {
    using enum sweeper::Reasoning;
    switch (reasoning) {
    case Given: return Verdicts::tr("opens by itself");
    case OneNumber: return Verdicts::tr("one number");
    case TwoNumbers: return Verdicts::tr("two numbers");
    case AllMinesFound: return Verdicts::tr("all mines found");
    case Cases: return Verdicts::tr("several numbers");
    case MineCount: return Verdicts::tr("the mine count");
    }
    return {};
}

QString describe(sweeper::SolveStep fall) {
    return fall.turn == 0 ? Verdicts::tr("Open from the beginning")
                          : Verdicts::tr("Turn %1: %2").arg(fall.turn).arg(nameOf(fall.by));
}

QString describe(catalog::Grade grade) {
    using enum catalog::Grade;
    switch (grade) {
    case Easy: return Verdicts::tr("One number at a time is always enough.");
    case Medium:
        return Verdicts::tr("Some steps compare two numbers, or notice that no mines are left.");
    case Hard: return Verdicts::tr("Some steps take three numbers or more together.");
    case Fiendish:
        return Verdicts::tr("Some steps also need the count of the mines that are left.");
    }
    return {};
}

} // namespace flagday::wording
