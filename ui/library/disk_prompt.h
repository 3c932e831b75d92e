#pragma once

#include "ui/kit/context.h"

namespace flagday::ui {

/// Asks which pack goes beside both whole games, and saves them for an Atari or runs them here.
void askForAtariDisk(Context& context);

/// Runs them at once, with what fits of the pack that the library last showed, and of ours.
void switchOnAtari(Context& context);

} // namespace flagday::ui
