#pragma once

#include "ui/kit/stage/trial_prompt.h"

namespace flagday::ui {

/// The first thing that a player meets after a change of player. They answer it in their own way.
/// `before` is the way of whoever chose them.
TrialPrompt* makeGreeting(Context& context, Access before);

} // namespace flagday::ui
