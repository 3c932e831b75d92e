#pragma once

#include "core/edit/draft.h"
#include "ui/kit/context.h"

/// What a drawing can start from. Each hands its cells to `use`, or says why it has none.
namespace flagday::ui {

using UseCells = std::function<void(const edit::Draft&)>;

void askForPicture(Context& context, GameId game, const UseCells& use);
void askForLetters(Context& context, GameId game, const UseCells& use);
void readPastedGrid(Context& context, GameId game, const QString& text, const UseCells& use);

} // namespace flagday::ui
