#pragma once

#include "core/play/picture.h"
#include "ui/art/look.h"
#include "ui/board/view/overlay.h"

class QPainter;

namespace flagday::ui {

/// Paints the part of an overlay that lies in `cells`, on tiles of `side` pixels.
void paintOverlay(QPainter& painter, const Overlay& overlay, const Grid<Tile>& tiles,
                  const QRect& cells, int side, Look look);

} // namespace flagday::ui
