#include "ui/wording/advice.h"

#include "core/catalog/words/advice_words.h"
#include "ui/wording/phrases.h"

#include <QCoreApplication>

namespace flagday::wording {
namespace {

struct Advice {
    Q_DECLARE_TR_FUNCTIONS(flagday::wording::Advice)
};

} // namespace

QString cellsOf(const catalog::Tip& tip) {
    return describe(catalog::cellsOf(tip));
}

QString describe(const catalog::Tip::Group& group) {
    return (group.isSupposition         ? Advice::tr("%1, supposed")
            : group.least == group.most ? Advice::tr("group %1, %n mine(s)", nullptr, group.most)
            : group.least > 0 ? Advice::tr("group %1, at least %n mine(s)", nullptr, group.least)
                              : Advice::tr("group %1, at most %n mine(s)", nullptr, group.most))
        .arg(letterOf(group.letter));
}

QString compareWithPar(const catalog::ParResult& par, const catalog::Record& record, bool won) {
    return describe(catalog::compareWithPar(par, record, won));
}

} // namespace flagday::wording
