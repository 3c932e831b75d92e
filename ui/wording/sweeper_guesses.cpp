#include "ui/wording/sweeper_guesses.h"

#include "ui/wording/sweeper_hints.h"

#include <QCoreApplication>

namespace flagday::wording {
namespace {

struct Guesses {
    Q_DECLARE_TR_FUNCTIONS(flagday::wording::Guesses)

public:
    static QString riskOf(const sweeper::Guess& guess);
    static QString reasonFor(const sweeper::Guess& guess);
};

QString Guesses::riskOf(const sweeper::Guess& guess) {
    const QString chance = percentDigits(guess.chance);
    if (const QString least = percentDigits(guess.leastChance); least != chance) {
        return tr("No tile is certainly safe. This one has a mine chance of %1%, and the safest "
                  "%2%.")
            .arg(chance, least);
    }
    return tr("No tile is certainly safe. This one is as safe as any, with a mine chance of %1%.")
        .arg(chance);
}

QString Guesses::reasonFor(const sweeper::Guess& guess) {
    using enum sweeper::Guess::Reason;
    switch (guess.reason) {
    case EvenBet:
        return percentDigits(guess.chance) == percentDigits(0.5)
                   ? tr("It is an even bet that no number will ever settle, so take it now.")
                   : tr("It is either safe or in an even bet that no number will ever settle, so "
                        "take it now.");
    case Informative:
        return guess.progress > 0
                   ? tr("There is more to learn here: if it is safe, it frees another tile %1% of "
                        "the time.")
                         .arg(qRound(guess.progress * 100))
                   : tr("There is more to learn here, which makes the next guess safer.");
    case Forestalling:
        return tr("Part of that risk is an even bet that would have to be taken later anyway.");
    case Searched:
        return guess.chance > guess.leastChance
                   ? tr("There is more to learn here than from the safest.")
                   : QString();
    case Safest: break;
    }
    return {};
}

} // namespace

QString describe(const sweeper::Guess& guess) {
    QStringList sentences{Guesses::riskOf(guess), Guesses::reasonFor(guess)};
    if (guess.winChance) {
        sentences << Guesses::tr("With the best play it wins %1% of games, and no tile wins more.")
                         .arg(percentDigits(*guess.winChance));
    }
    sentences.removeAll(QString());
    return sentences.join(u' ');
}

} // namespace flagday::wording
