#pragma once

#include <QtGlobal>

namespace flagday::ui {

struct Context;

/// Opens a mistake that is due as a one-move puzzle on the play page: the latest, or the one after
/// `last`.
void startPractice(Context& context, qint64 last = 0);

} // namespace flagday::ui
