#pragma once

#include "core/play/picture.h"
#include "ui/art/look.h"

class QPainter;
class QPainterPath;

namespace flagday::ui {

// What a puzzle draws over a tile of `side` pixels, in the window and on a web page.

void paintNote(QPainter& painter, Cell cell, TileNote note, int side, Look look);
/// The sign of "maybe a mine" or "maybe safe", for the pencil and for a supposition alike.
void paintMaybe(QPainter& painter, Cell cell, bool mine, int side);

/// Dark at its edges, so that it shows on a light tile too.
void strokeOutline(QPainter& painter, const QPainterPath& path, QColor colour, double width,
                   Qt::PenStyle style = Qt::SolidLine);

} // namespace flagday::ui
