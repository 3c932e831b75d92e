#pragma once

#include "ui/art/look.h"
#include "ui/library/shelf.h"

#include <QImage>

namespace flagday::ui {

/// A layout that the player knows. Of any other board it shows only the game, the size and the
/// mark.
QImage paintCover(const ShelfBoard& board, QSize room, Look look);

} // namespace flagday::ui
