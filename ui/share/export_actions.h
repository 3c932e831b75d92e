#pragma once

#include "core/formats/export.h"
#include "ui/kit/context.h"

/// The ways in which boards leave the program. Each tells the player how it went.
namespace flagday::ui {

/// Asks where to save, unless the format cannot hold the board. `format` is one of those
/// that are files: Text, Card, Xex or Mbf.
void saveAs(Context& context, const catalog::Puzzle& puzzle, formats::Format format);

void saveAsWebPage(Context& context, const catalog::Puzzle& puzzle);
/// `format` is Card, or one of those that are a line of text.
void copyAs(Context& context, const catalog::Puzzle& puzzle, formats::Format format);

/// A few lines on a finished game, which give nothing of its board away.
void copyResult(Context& context, const catalog::Record& record);
void saveReplay(Context& context, const catalog::Record& record);
void saveRawvf(Context& context, const catalog::Record& record);
void keepInLibrary(Context& context, const catalog::Puzzle& puzzle);

} // namespace flagday::ui
