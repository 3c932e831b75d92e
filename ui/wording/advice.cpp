#include "ui/wording/advice.h"

#include "core/base/overloaded.h"
#include "core/catalog/stars.h"
#include "ui/wording/cells.h"
#include "ui/wording/rwb_hints.h"

#include <QCoreApplication>

namespace flagday::wording {
namespace {

struct Advice {
    Q_DECLARE_TR_FUNCTIONS(flagday::wording::Advice)
};

QString placesOf(std::span<const Cell> cells) {
    constexpr std::size_t mostNamed = 8;
    QStringList names;
    std::ranges::transform(cells.first(std::min(cells.size(), mostNamed)),
                           std::back_inserter(names), placeName);
    if (cells.size() > mostNamed) {
        names << Advice::tr("and %1 more").arg(cells.size() - mostNamed);
    }
    return names.join("; ");
}

} // namespace

QString cellsOf(const catalog::Tip& tip) {
    QStringList lists;
    const auto add = [&](const QString& sentence, const std::vector<Cell>& cells) {
        if (!cells.empty()) {
            lists << sentence.arg(placesOf(cells));
        }
    };
    add(Advice::tr("Look at %1."), tip.evidence);
    for (const catalog::Tip::Group& group : tip.groups) {
        add(Advice::tr("%1 is %2.").arg(letterOf(group.letter)), group.cells);
    }
    add(Advice::tr("Would be mines: %1."), tip.maybeMines);
    add(Advice::tr("Would be safe: %1."), tip.maybeSafe);
    add(Advice::tr("Mines: %1."), tip.bad);
    add(Advice::tr("Go for %1."), tip.good);
    return lists.join(' ');
}

QString describe(const catalog::Tip::Group& group) {
    return (group.isSupposition         ? Advice::tr("%1, supposed")
            : group.least == group.most ? Advice::tr("group %1, %n mine(s)", nullptr, group.most)
            : group.least > 0 ? Advice::tr("group %1, at least %n mine(s)", nullptr, group.least)
                              : Advice::tr("group %1, at most %n mine(s)", nullptr, group.most))
        .arg(letterOf(group.letter));
}

QString compareWithPar(const catalog::ParResult& par, const catalog::Record& record, bool won) {
    if (!par) {
        return describe(par.error());
    }
    if (!won) {
        return describePar(*par);
    }
    if (record.history.hints > 0) {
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
