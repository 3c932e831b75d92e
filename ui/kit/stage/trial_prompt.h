#pragma once

#include "ui/kit/context.h"
#include "ui/kit/stage/countdown_prompt.h"

namespace flagday::ui {

/// Asks whether a change to how `device` works is usable. Only that device, under the change, can
/// say yes, so a bad one cannot lock its player out.
Prompt* makeTrialPrompt(Context& context, Device device, const QString& change, Millis patience,
                        const std::function<void()>& keep);

} // namespace flagday::ui
