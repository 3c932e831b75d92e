#pragma once

#include "core/formats/read.h"
#include "ui/kit/context.h"

/// Boards on their way into the library and out of it.
namespace flagday::ui {

class Shelf;

using BoardReader = std::function<formats::Read<formats::Contents>(const TaskControl&)>;

/// Reads in the background, or says why it cannot. `use` gets the contents, and returns false to
/// have their boards added to the player's own.
void readBoards(Context& context, BoardReader read,
                const std::function<bool(const formats::Contents&)>& use);

/// Asks for a file in any format that holds boards.
void chooseBoardFile(Context& context, const QString& title,
                     const std::function<void(const QString& path)>& chosen);

void askToImport(Context& context);

/// Saves the boards that the shelf now shows, on all its pages, as one pack.
void exportShelf(Context& context, const Shelf& shelf);

} // namespace flagday::ui
