#pragma once

#include "core/play/picture.h"
#include "core/rwb/rules.h"

namespace flagday::rwb {

/// What the player sees of a state.
Picture pictureOf(const State& state);

/// The same with every square shown, for the end of a game and for the editor.
Picture revealedPictureOf(const State& state);

/// Every square beside the player is blue, so that only a flip is left.
bool isHemmedIn(const Picture& picture);

} // namespace flagday::rwb
