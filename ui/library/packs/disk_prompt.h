#pragma once

#include "ui/kit/context.h"

namespace flagday::ui {

class Shelf;

/// Asks which pack goes beside both whole games, and saves them for an Atari or runs them here. It
/// offers the pack that the library last showed.
void askForAtariDisk(Context& context);
/// The same, but it offers this pack.
void askForAtariDiskWith(Context& context, const Shelf& shelf);

/// Runs them at once, with what fits of the pack that the library last showed, and of ours.
void switchOnAtari(Context& context);

} // namespace flagday::ui
