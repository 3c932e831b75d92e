#pragma once

#include "core/formats/read.h"
#include "ui/kit/context.h"

/// Boards on their way into the library and out of it.
namespace flagday::ui {

class Shelf;

/// Says why, if what came from outside could not be read.
bool isReadable(Stage& stage, const formats::Read<formats::Contents>& contents);

/// Asks for a file in any format that holds boards.
void chooseBoardFile(Context& context, const QString& title,
                     const std::function<void(const QString& path)>& chosen);

/// Adds boards to the player's own, and shows them there.
void importBoards(Context& context, std::vector<catalog::Puzzle> puzzles);
void askToImport(Context& context);

/// Saves the boards that the shelf now shows, on all its pages, as one pack.
void exportShelf(Context& context, const Shelf& shelf);

} // namespace flagday::ui
