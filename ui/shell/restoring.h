#pragma once

#include "ui/kit/context.h"

namespace flagday::ui {

/// Checks a backup, says what it holds and what it will replace, and restores it if the player
/// agrees.
void offerToRestore(Context& context, const QString& path);

} // namespace flagday::ui
