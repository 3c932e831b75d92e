#pragma once

#include "core/catalog/hint_solver.h"
#include "core/catalog/review.h"
#include "ui/art/look.h"
#include "ui/board/view/overlay.h"

#include <QString>

class QLabel;

namespace flagday::ui {

Overlay overlayOf(const catalog::Tip& tip);
/// Its words, with each letter in the colour of its group. Empty if it has no group.
QString richWordsOf(const catalog::Tip& tip, Look look);
/// Shows the rich words if there are any. The plain ones are never read as markup.
void showWords(QLabel& label, const QString& plain, const QString& rich = {});

/// The proof that the dig which lost a game overlooked, or the better cell that there was.
Overlay overlayOfLoss(const catalog::Review& review);
/// Those cells in words, for those who do not see them.
QString namesOfMarkedCells(const catalog::Review& review);

} // namespace flagday::ui
