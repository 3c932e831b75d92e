#include "core/catalog/atari_disk.h"

#include "core/catalog/entries/game_entry.h"

namespace flagday::catalog {

std::vector<LeftOut> addPack(screen::Disk& disk, screen::Credits pack,
                             std::span<const Puzzle> puzzles) {
    std::vector<LeftOut> leftOut;
    disk.beginPack({pack.title.empty() ? "Boards" : pack.title, pack.author, pack.note});
    bool full = false;
    for (int number = 0; const Puzzle& puzzle : puzzles) {
        ++number;
        const auto tooLarge = checkAtariLimit(puzzle.board);
        // A later board that would still fit is left out too, so that the order has no gaps.
        full =
            full || (!tooLarge && !disk.add(entryOf(gameOf(puzzle.board)).atariBoard(puzzle.board),
                                            {puzzle.title, puzzle.author, puzzle.note}));
        if (tooLarge || full) {
            leftOut.push_back({number, puzzle.title, tooLarge});
        }
    }
    return leftOut;
}

} // namespace flagday::catalog
