#include "ui/wording/rwb_hints.h"

#include "core/base/overloaded.h"

#include <QCoreApplication>

namespace flagday::wording {
namespace {

struct RwbHints {
    Q_DECLARE_TR_FUNCTIONS(flagday::wording::RwbHints)
};

} // namespace

QString describePar(const catalog::Par& par) {
    using enum catalog::Par::Kind;
    switch (par.kind) {
    case Shortest: return RwbHints::tr("Par is %n move(s), the shortest possible.", "", par.moves);
    case ShortestFound:
        return RwbHints::tr("Par is %n move(s); a shorter win may exist.", "", par.moves);
    case Blind:
        return RwbHints::tr("Par is %n move(s), for a strong player who sees only what you see.",
                            "", par.moves);
    }
    return {};
}

QString describe(catalog::NoPar reason) {
    using enum catalog::NoPar;
    switch (reason) {
    case NotByMoves: break;
    case Unwinnable: return RwbHints::tr("This board could not be won.");
    case BlindPlayerLost:
        return RwbHints::tr("There is no par: this board takes luck, and our own player lost it.");
    }
    return {};
}

} // namespace flagday::wording
