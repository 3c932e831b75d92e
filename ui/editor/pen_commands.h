#pragma once

#include "ui/editor/canvas/drawing_input.h"
#include "ui/kit/context.h"
#include "ui/kit/stage/page.h"

/// A key for each tool, and one that steps through the brushes.
namespace flagday::ui {

inline constexpr const char* nextBrushCommand = "pen.nextBrush";

const char* commandOf(edit::Tool tool);
void addPenCommands(CommandTable& commands);
/// `chosen` runs after each.
void offerPenCommands(Context& context, Page& page, DrawingInput& drawing, GameId game,
                      const std::function<void()>& chosen);

} // namespace flagday::ui
