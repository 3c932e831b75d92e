#pragma once

#include "ui/art/look.h"

#include <QMargins>
#include <QRectF>

class QPainter;

/// The wooden television set round the picture.
namespace flagday::ui {

/// The room that the set needs round its tube.
inline constexpr QMargins cabinetMargins{14, 14, 14, 48};
/// The aerial stands on top, where there is this much more.
inline constexpr int aerialHeight = 52;

void paintCabinet(QPainter& painter, const QRectF& tube, Look look);
/// Where the fascia names the standard.
QRectF badgeOf(const QRectF& tube);
/// Rounds off a picture that has been drawn on the tube.
void paintTubeCorners(QPainter& painter, const QRectF& tube);

} // namespace flagday::ui
