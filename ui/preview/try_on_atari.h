#pragma once

#include "core/catalog/puzzle.h"
#include "ui/kit/context.h"

namespace flagday::ui {

class Gamepad;
class Sound;

/// Opens a page that runs the puzzle's exported program, or says why there can be none.
void tryOnAtari(Context& context, const catalog::Puzzle& puzzle);

/// Connects the stick and the loudspeaker to each such page as it opens.
void plugIntoAtari(Stage& stage, Gamepad& gamepad, Sound& sound);

} // namespace flagday::ui
