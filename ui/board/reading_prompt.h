#pragma once

#include "core/formats/read_error.h"
#include "ui/kit/context.h"
#include "ui/kit/stage/prompt.h"

namespace flagday::ui {

/// Says what is in doubt about a text, and shows the boards that it could be to pick from.
Prompt* makeReadingPrompt(Context& context, const formats::ReadError& doubt,
                          const std::function<void(const catalog::Puzzle&)>& picked);

} // namespace flagday::ui
