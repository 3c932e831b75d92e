#pragma once

#include "core/formats/read.h"
#include "ui/kit/context.h"

/// Boards, packs and results on their way in.

namespace flagday::ui {

class Shelf;

using BoardReader = std::function<formats::Read<formats::Contents>(const TaskControl&)>;

/// Reads in the background, or says why it cannot. `use` gets a lone board or replay, and returns
/// false to have it added to the player's own. A pack becomes a shelf.
void readBoards(Context& context, BoardReader read,
                const std::function<bool(const formats::Contents&)>& use);

/// With its name for a title, if it holds several boards and has none.
formats::Read<formats::Contents> readBoardFile(const QString& path, const TaskControl& control);
/// One after another. Whatever cannot be read is named at the end, and stops none of the others.
void importFiles(Context& context, const QStringList& paths);

/// Asks for files in any format that holds boards.
void chooseBoardFiles(Context& context, const QString& title,
                      const std::function<void(const QStringList& paths)>& chosen);
void askToImport(Context& context);
void askForResults(Context& context);
void copyToOwnBoards(Context& context, const Shelf& shelf);

} // namespace flagday::ui
