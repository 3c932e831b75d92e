#pragma once

#include "ui/library/shelf.h"

namespace flagday::ui {

/// The ways in which a shelf, or the player's results on it, leave the program.

/// Asks first if a board of the shelf is not fair. The packs that ship are all known to be.
void sendShelfIfFair(Context& context, const Shelf& shelf, const std::function<void()>& send);

/// Saves the boards that the shelf now shows, on all its pages, as one pack.
void exportShelf(Context& context, const Shelf& shelf);
void copyCodes(Context& context, const Shelf& shelf);
void saveWebPage(Context& context, const Shelf& shelf);

/// A few lines that give no board away.
void copyPackResult(Context& context, const Shelf& shelf);
/// Asks for the player's name, and saves their attempts as one file of replays.
void saveResults(Context& context, const Shelf& shelf);

} // namespace flagday::ui
