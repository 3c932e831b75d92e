#include "ui/wording/advice.h"

#include "core/base/overloaded.h"
#include "core/catalog/stars.h"
#include "ui/wording/cells.h"
#include "ui/wording/rwb_hints.h"
#include "ui/wording/sweeper_guesses.h"
#include "ui/wording/sweeper_hints.h"

#include <QCoreApplication>

namespace flagday::wording {
namespace {

struct Advice {
    Q_DECLARE_TR_FUNCTIONS(flagday::wording::Advice)
};

QString describeOpening(catalog::Tip::Opening opening) {
    return opening == catalog::Tip::Opening::Anywhere
               ? Advice::tr("Dig anywhere: the first dig always opens an area.")
               : Advice::tr("Begin at the marked tile, which is safe.");
}

QString describeConclusion(const catalog::Tip::Conclusion& conclusion) {
    const sweeper::Hint& hint = conclusion.hint;
    return hint.steps.empty() ? advise(hint) : describe(hint.steps.back()) + ' ' + advise(hint);
}

} // namespace

QString describe(const catalog::Tip& tip) {
    return std::visit(
        Overloaded{[](catalog::Tip::Opening opening) { return describeOpening(opening); },
                   [](const catalog::Tip::Conclusion& last) { return describeConclusion(last); },
                   [](const catalog::Tip::BestGuess& best) {
                       return describe(best.guess) + ' ' +
                              inviteGuess(best.guess.cell, best.flagged);
                   },
                   [](const auto& reason) { return describe(reason); }},
        tip.reason);
}

QString cellsOf(const catalog::Tip& tip) {
    constexpr std::size_t mostNamed = 6;
    QStringList lists;
    for (const auto& [cells, sentence] : {std::pair(&tip.evidence, Advice::tr("Look at %1.")),
                                          {&tip.bad, Advice::tr("Mines: %1.")},
                                          {&tip.good, Advice::tr("Go for %1.")}}) {
        QStringList names;
        std::ranges::transform(std::span(*cells).first(std::min(cells->size(), mostNamed)),
                               std::back_inserter(names), placeName);
        if (cells->size() > mostNamed) {
            names << Advice::tr("and %1 more").arg(cells->size() - mostNamed);
        }
        if (!names.isEmpty()) {
            lists << sentence.arg(names.join("; "));
        }
    }
    return lists.join(' ');
}

QString purposeOf(const catalog::Tip& tip) {
    const auto* hint = std::get_if<rwb::Hint>(&tip.reason);
    return hint != nullptr ? purposeOf(*hint) : describe(tip);
}

QString compareWithPar(const catalog::ParResult& par, const catalog::Record& record, bool won) {
    if (!par) {
        return describe(par.error());
    }
    if (!won) {
        return describePar(*par);
    }
    if (record.history.hinted) {
        return Advice::tr("Win without a hint for more stars.");
    }
    const int moves = catalog::countedMoves(record);
    if (const int most = catalog::mostForTwoStars(par->moves); moves > most) {
        return Advice::tr("Win in %n move(s) for two stars.", nullptr, most);
    }
    const int over = moves - par->moves;
    if (over < 0) {
        return Advice::tr("You beat par by %n move(s)!", nullptr, -over);
    }
    return over == 0 ? Advice::tr("That is par.")
                     : Advice::tr("Save %n move(s) for the third star.", nullptr, over);
}

} // namespace flagday::wording
