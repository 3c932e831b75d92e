#pragma once

#include "core/play/picture.h"
#include "core/play/route.h"
#include "ui/art/look.h"

#include <QImage>

class QPainter;

namespace flagday::ui {

/// An arrow for each step and the sign of Flip for each flip, on tiles of `side` pixels. A route
/// that comes back to a square does so in a lane of its own.
void paintRoute(QPainter& painter, const Route& route, int side, Look look);

/// A whole picture that fits the room, with a route over it.
QImage paintWithRoute(const Picture& picture, const Route& route, QSize room, Look look);

} // namespace flagday::ui
