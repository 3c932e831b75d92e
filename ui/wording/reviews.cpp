#include "ui/wording/reviews.h"

#include "core/base/overloaded.h"
#include "core/catalog/words/advice_words.h"
#include "core/sweeper/guess/guess_words.h"
#include "ui/wording/games.h"
#include "ui/wording/phrases.h"

#include <QCoreApplication>
#include <QLocale>

namespace flagday::wording {
namespace {

struct Reviews {
    Q_DECLARE_TR_FUNCTIONS(flagday::wording::Reviews)

public:
    static QString ofDig(const sweeper::JudgedDig& dig);
    static QString ofWin(const catalog::DigReview& dug);
    static QString ofLoss(const catalog::DigReview& dug);
};

QString percentDigits(double chance) {
    return QLocale().toString(sweeper::shownPercent(chance));
}

QString Reviews::ofDig(const sweeper::JudgedDig& dig) {
    using enum sweeper::DigVerdict;
    const QString chance = percentDigits(dig.chance.value_or(0));
    switch (dig.verdict) {
    case Opening: return tr("Bad luck: the first dig had a mine chance of %1%.").arg(chance);
    case Forced:
        if (dig.safer && !dig.exploded) {
            return tr("A forced guess, with a mine chance of %1%; the safest tile had %2%.")
                .arg(chance, percentDigits(dig.safer->second));
        }
        return tr("A forced guess: no tile was safe, and this one had a mine chance of %1%.")
            .arg(chance);
    case Needless:
        return tr("A needless guess: this tile had a mine chance of %1%, while another was safe.")
            .arg(chance);
    case Blunder:
        return dig.chorded
                   ? tr("A blunder: a wrong flag made the chord dig a tile that the numbers proved "
                        "to be a mine.")
                   : tr("A blunder: the numbers proved that this tile was a mine.");
    case Undecided: return tr("This dig was too tangled to judge.");
    case Certain: break;
    }
    return {};
}

QString Reviews::ofWin(const catalog::DigReview& dug) {
    // A game that went on by undo can be won after a mine was dug.
    if (const auto mines = std::ranges::count(dug.digs, true, &sweeper::JudgedDig::exploded);
        mines > 0) {
        return tr("%n mine(s) was/were dug and taken back.", nullptr, static_cast<int>(mines));
    }
    if (dug.guessesSurvived == 0) {
        const bool judged = std::ranges::count(dug.digs, sweeper::DigVerdict::Undecided,
                                               &sweeper::JudgedDig::verdict) == 0;
        return judged ? tr("No guesses: every dig was certain.")
                      : tr("Some digs were too tangled to judge.");
    }
    return dug.needlessGuesses == 0
               ? tr("Survived %n forced guess(es).", nullptr, dug.guessesSurvived)
               : tr("Survived %n guess(es), %1 needless.", nullptr, dug.guessesSurvived)
                     .arg(dug.needlessGuesses);
}

QString Reviews::ofLoss(const catalog::DigReview& dug) {
    const auto& best = dug.hindsight.best;
    const auto& wins = dug.hindsight.winChance;
    if (wins) {
        return best ? tr("A forced guess: digging this tile wins %1% of games, and digging the "
                         "marked one wins %2%.")
                          .arg(percentDigits(*wins), percentDigits(*best->winChance))
                    : tr("A forced guess, and the best one: it wins %1% of games, and no tile wins "
                         "more.")
                          .arg(percentDigits(*wins));
    }
    return best ? tr("A forced guess, with a mine chance of %1%. The marked tile was better, with "
                     "only %2%.")
                      .arg(percentDigits(*dug.fatal->chance), percentDigits(best->chance))
                : ofDig(*dug.fatal);
}

} // namespace

QString causeName(std::optional<sweeper::DigVerdict> verdict) {
    using enum sweeper::DigVerdict;
    if (!verdict) {
        return Reviews::tr("Given up");
    }
    switch (*verdict) {
    case Opening: return Reviews::tr("First dig");
    case Forced: return Reviews::tr("Forced guess");
    case Needless: return Reviews::tr("Needless guess");
    case Blunder: return Reviews::tr("Blunder");
    case Certain:
    case Undecided: break;
    }
    return Reviews::tr("Not judged");
}

QString describe(catalog::Mistakes mistakes) {
    return describe(Sentences{catalog::wordsOf(mistakes)});
}

QString nameOf(sweeper::Pattern pattern) {
    using enum sweeper::Pattern;
    switch (pattern) {
    case OneNumber: return Reviews::tr("One number");
    case OneOne: return "1-1";
    case OneTwo: return "1-2";
    case OneTwoOne: return "1-2-1";
    case OneTwoTwoOne: return "1-2-2-1";
    case TwoNumbers: return Reviews::tr("Two numbers");
    case Groups: return Reviews::tr("Several numbers");
    case Supposing: return Reviews::tr("Supposing");
    case MineCount: return Reviews::tr("The mine count");
    }
    return {};
}

QString verdictOn(const catalog::Review& review) {
    if (review.mistakes) {
        return describe(*review.mistakes);
    }
    if (review.dug && review.dug->fatal) {
        return Reviews::ofLoss(*review.dug);
    }
    return review.dug && review.outcome == Outcome::Won ? Reviews::ofWin(*review.dug) : QString();
}

QStringList figuresOf(const catalog::Review& review) {
    if (!review.dug) {
        return {};
    }
    const catalog::DigReview& dug = *review.dug;
    QStringList figures{review.outcome == Outcome::Won
                            ? Reviews::tr("3BV %1").arg(dug.bbbv)
                            : Reviews::tr("3BV %1 of %2").arg(dug.bbbvSolved).arg(dug.bbbv)};
    if (const auto rate = review.rate()) {
        figures << Reviews::tr("%L1 3BV/s").arg(*rate, 0, 'f', 2);
    }
    if (const auto efficiency = review.efficiency()) {
        figures << Reviews::tr("%n click(s)", nullptr, *review.clicks)
                << Reviews::tr("%1% efficiency").arg(qRound(*efficiency * 100));
    }
    if (dug.flagless) {
        figures << Reviews::tr("No flags");
    }
    if (const auto estimate = review.estimatedTime()) {
        figures << Reviews::tr("On pace for %1").arg(scoreTime(*estimate));
    }
    return figures;
}

QString gapToBest(const catalog::Review& review, std::optional<Millis> best) {
    const auto time = review.outcome == Outcome::Won ? review.time : review.estimatedTime();
    if (!best || !time) {
        return {};
    }
    return *time < *best ? Reviews::tr("%1 under your best").arg(scoreTime(*best - *time))
                         : Reviews::tr("%1 over your best").arg(scoreTime(*time - *best));
}

QString summaryOf(const catalog::Review& review) {
    const bool lost = review.dug && review.dug->fatal;
    return lost ? joined({Reviews::tr("How it ends"), verdictOn(review)}) : verdictOn(review);
}

QStringList figuresAt(Millis moment, int bbbvSolved, int bbbv, ClickCounts clicks) {
    QStringList figures{scoreTime(moment), Reviews::tr("3BV %1 of %2").arg(bbbvSolved).arg(bbbv)};
    if (moment > Millis(0) && clicks.all() > 0) {
        figures << Reviews::tr("%L1 3BV/s")
                       .arg(bbbvSolved / std::chrono::duration<double>(moment).count(), 0, 'f', 2)
                << Reviews::tr("%1% efficiency").arg(qRound(100. * bbbvSolved / clicks.all()));
    }
    return figures << Reviews::tr("Clicks: %1 left, %2 right, %3 chord, %4 wasted")
                          .arg(clicks.left)
                          .arg(clicks.right)
                          .arg(clicks.chord)
                          .arg(clicks.wasted);
}

QString describe(const catalog::Remark& remark) {
    return std::visit(
        Overloaded{
            [](catalog::Remark::Pause pause) {
                return Reviews::tr("A pause of %1 before this move.").arg(scoreTime(pause.length));
            },
            [](catalog::Remark::Detour detour) {
                return Reviews::tr("This move made the shortest win %n move(s) longer.", nullptr,
                                   detour.movesLost);
            },
            [](const sweeper::JudgedDig& dig) { return Reviews::ofDig(dig); }},
        remark.what);
}

} // namespace flagday::wording
