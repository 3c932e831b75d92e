#pragma once

#include "core/catalog/verdict.h"
#include "ui/art/look.h"
#include "ui/editor/design.h"

/// The editor's questions. Each acts on the design when it is answered.
namespace flagday::ui {

Prompt* makeResizePrompt(Design& design, Look look);
Prompt* makeNotePrompt(Stage& stage, Design& design);
/// `search` gets the grade, or nothing if clues are only to be taken away.
Prompt* makeCluesPrompt(const Design& design,
                        const std::function<void(std::optional<catalog::Grade>)>& search);
Prompt* makeRandomFillPrompt(Design& design, edit::Symmetry symmetry, std::uint64_t seed);
/// `leave` is called unless the designer stays, or saving fails.
Prompt* makeUnsavedPrompt(Stage& stage, Design& design, const std::function<void()>& leave);

} // namespace flagday::ui
