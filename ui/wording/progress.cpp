#include "ui/wording/progress.h"

#include <QCoreApplication>

#include <span>

namespace flagday::wording {
namespace {

struct Progress {
    Q_DECLARE_TR_FUNCTIONS(flagday::wording::Progress)
};

QString nameOfLeg(RouteStep leg) {
    if (leg.kind == RouteStep::Kind::Flip) {
        return Progress::tr("flip");
    }
    if (leg.from.x != leg.to.x) {
        return leg.from.x < leg.to.x ? Progress::tr("right") : Progress::tr("left");
    }
    return leg.from.y < leg.to.y ? Progress::tr("down") : Progress::tr("up");
}

} // namespace

QString starsName(int stars, int most) {
    return Progress::tr("%1 of %n star(s)", nullptr, most).arg(stars);
}

QString spellOut(const Route& route) {
    constexpr std::size_t mostSpelled = 100;
    QStringList names;
    std::ranges::transform(std::span(route).first(std::min(route.size(), mostSpelled)),
                           std::back_inserter(names), nameOfLeg);
    return names.join(", ") + (route.size() > mostSpelled ? "…" : "");
}

QString dailyTitle(QDate day, catalog::DailyLength length) {
    return (length == catalog::DailyLength::Long ? Progress::tr("Daily board %1")
                                                 : Progress::tr("Daily puzzle %1"))
        .arg(day.toString(Qt::ISODate));
}

QString streakName(int days) {
    return Progress::tr("Streak: %n day(s)", nullptr, days);
}

} // namespace flagday::wording
