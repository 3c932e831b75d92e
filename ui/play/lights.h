#pragma once

#include "core/catalog/advisor.h"
#include "core/catalog/review.h"
#include "ui/board/overlay.h"

#include <QString>

namespace flagday::ui {

Overlay lightsOf(const catalog::Tip& tip);

/// The proof that the dig which lost a game overlooked, or the better cell that there was.
Overlay lightsOfLoss(const catalog::Review& review);
/// Those cells in words, for those who do not see them.
QString namesOfLights(const catalog::Review& review);

} // namespace flagday::ui
