#include "core/catalog/atari_program.h"

#include "core/catalog/entries/game_entry.h"

namespace flagday::catalog {

std::optional<ExportError> checkAtariLimit(const Board& board) {
    const Size size = sizeOf(board);
    const Size largest = entryOf(gameOf(board)).largestOnAtari();
    if (size.width > largest.width || size.height > largest.height) {
        return ExportError{size, largest};
    }
    return std::nullopt;
}

Result<std::vector<std::uint8_t>, ExportError> atariProgram(const Puzzle& puzzle) {
    if (const auto error = checkAtariLimit(puzzle.board)) {
        return *error;
    }
    return screen::exportGame(entryOf(gameOf(puzzle.board)).atariBoard(puzzle.board),
                              {puzzle.title, puzzle.author});
}

} // namespace flagday::catalog
