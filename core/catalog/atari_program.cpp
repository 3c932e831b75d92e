#include "core/catalog/atari_program.h"

#include "core/screen/export.h"

namespace flagday::catalog {

std::optional<ExportError> checkAtariLimit(const Board& board) {
    const Size size = sizeOf(board);
    const Size largest =
        gameOf(board) == GameId::Rwb ? screen::largestRwbExport : screen::largestSweeperExport;
    if (size.width > largest.width || size.height > largest.height) {
        return ExportError{size, largest};
    }
    return std::nullopt;
}

Result<std::vector<std::uint8_t>, ExportError> atariProgram(const Puzzle& puzzle) {
    if (const auto error = checkAtariLimit(puzzle.board)) {
        return *error;
    }
    const screen::Credits credits{puzzle.title, puzzle.author};
    return std::visit([&](const auto& board) { return screen::exportGame(board, credits); },
                      puzzle.board);
}

} // namespace flagday::catalog
