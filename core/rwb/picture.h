#pragma once

#include "core/play/picture.h"
#include "core/rwb/rules.h"

namespace flagday::rwb {

/// What the player sees of a state.
Picture pictureOf(const State& state);

/// The same with every square shown, for the end of a game and for the editor.
Picture revealedPictureOf(const State& state);

} // namespace flagday::rwb
