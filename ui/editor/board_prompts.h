#pragma once

#include "ui/editor/design.h"

/// The editor's questions. Each acts on the design when it is answered.
namespace flagday::ui {

Prompt* makeResizePrompt(Design& design);
Prompt* makeRandomFillPrompt(Design& design, edit::Symmetry symmetry, std::uint64_t seed);
/// `leave` is called unless the designer stays, or saving fails.
Prompt* makeUnsavedPrompt(Stage& stage, Design& design, const std::function<void()>& leave);

} // namespace flagday::ui
