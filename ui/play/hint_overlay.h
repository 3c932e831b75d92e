#pragma once

#include "core/catalog/hint_solver.h"
#include "core/catalog/review.h"
#include "ui/board/view/overlay.h"

#include <QString>

namespace flagday::ui {

Overlay overlayOf(const catalog::Tip& tip);

/// The proof that the dig which lost a game overlooked, or the better cell that there was.
Overlay overlayOfLoss(const catalog::Review& review);
/// Those cells in words, for those who do not see them.
QString namesOfMarkedCells(const catalog::Review& review);

} // namespace flagday::ui
