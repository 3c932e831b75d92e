#pragma once

#include "ui/kit/context.h"

namespace flagday::ui {

/// Says what a sighted player sees at once, though it is no event of the game: that a step met the
/// edge or crossed holes, or that a dig was refused.
void announceRefusals(Context& context);

} // namespace flagday::ui
