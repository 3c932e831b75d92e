#pragma once

#include "ui/art/look.h"
#include "ui/library/shelf.h"

#include <QImage>

namespace flagday::ui {

/// A layout that the player knows, or else the board as it is before the first move.
QImage paintCover(const ShelfBoard& board, QSize room, Look look);

} // namespace flagday::ui
