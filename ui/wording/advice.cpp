#include "ui/wording/advice.h"

#include "core/base/overloaded.h"
#include "ui/wording/rwb_hints.h"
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
                   [](const auto& reason) { return describe(reason); }},
        tip.reason);
}

QString compareWithPar(std::optional<catalog::Par> par, std::optional<int> moves) {
    if (!par) {
        return Advice::tr("This board could not be won.");
    }
    QString fact = describePar(par->moves, par->shortest);
    if (!moves) {
        return fact;
    }
    const int over = *moves - par->moves;
    if (over < 0) {
        return Advice::tr("You beat par by %n move(s)!", nullptr, -over);
    }
    return fact + ' ' +
           (over == 0 ? Advice::tr("You matched it!") : Advice::tr("You took %1 more.").arg(over));
}

} // namespace flagday::wording
