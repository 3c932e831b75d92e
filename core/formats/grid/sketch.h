#pragma once

#include "core/edit/draft.h"
#include "core/formats/read_error.h"

namespace flagday::formats {

/// A text that is pasted into the editor of `game`: a board of any game, or a grid that could not
/// be played yet, in which `#` is a filled cell too.
Read<edit::Draft> readSketch(const QString& text, GameId game, Warnings& warnings);

/// The same for a board that was picked from the readings of such a text.
Read<edit::Draft> sketchOf(const catalog::Puzzle& puzzle, GameId game);

} // namespace flagday::formats
