#pragma once

#include "core/catalog/games.h"
#include "core/play/route.h"

#include <QDate>
#include <QString>

/// The words for stars, routes and daily boards.
namespace flagday::wording {

/// "2 of 3 stars"
QString starsName(int stars, int most);

/// "flip, right, down". A long route is cut short.
QString spellOut(const Route& route);

QString dailyTitle(QDate day, catalog::DailyLength length);
QString streakName(int days);

} // namespace flagday::wording
