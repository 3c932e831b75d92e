#pragma once

#include "core/catalog/hint_solver.h"
#include "ui/art/look.h"

#include <QRect>

class QPainter;

namespace flagday::ui {

// What a puzzle's player reasons with: pencil marks, the state of each number, and a proof's
// groups. All of it is painted on tiles of `side` pixels.

QColor colourOfGroup(int letter, Look look);
void paintGroups(QPainter& painter, std::span<const catalog::Tip::Group> groups, int side,
                 Look look);

/// The notes of the picture's tiles that lie in `cells`.
void paintNotes(QPainter& painter, const Picture& picture, const QRect& cells, int side, Look look);

/// A frame round a number and its neighbours.
void paintNeighbourhood(QPainter& painter, const Grid<Tile>& tiles, Cell number, int side);
/// How many more flags the number under the cursor needs.
void paintStillNeeded(QPainter& painter, const Picture& picture, int side, Look look);

} // namespace flagday::ui
