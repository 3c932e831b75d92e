#include "core/screen/export.h"

#include "6502/symbols.h"
#include "core/play/picture.h"
#include "core/screen/lettering.h"
#include "core/screen/program.h"
#include "core/sweeper/game.h"

namespace flagday::screen {
namespace {

using Bytes = std::vector<std::uint8_t>;

/// The PUZZLE segment of 6502/view.inc.
struct PuzzleSegment {
    Grid<std::uint8_t> cells;
    Cell start;
    bool option = false;
    Credits credits;
};

constexpr int segmentStart = symbol::puzzleWidth;
constexpr int xexSignature = 0xFFFF;
constexpr std::size_t signatureSize = 2;

Bytes bytesOf(const PuzzleSegment& puzzle) {
    Bytes bytes(symbol::puzzleCells - segmentStart + puzzle.cells.size().area());
    const auto at = [&](int address) { return bytes.begin() + (address - segmentStart); };
    *at(symbol::puzzleWidth) = puzzle.cells.width();
    *at(symbol::puzzleHeight) = puzzle.cells.height();
    *at(symbol::puzzleStartX) = puzzle.start.x;
    *at(symbol::puzzleStartY) = puzzle.start.y;
    *at(symbol::puzzleOption) = puzzle.option;
    const auto [title, author] = puzzle.credits;
    const std::string byline = author.empty() ? "" : "by " + std::string(author);
    std::ranges::copy(centredLine(title, symbol::textColumns), at(symbol::puzzleTitle));
    std::ranges::copy(centredLine(byline, symbol::textColumns), at(symbol::puzzleAuthor));
    std::ranges::copy(puzzle.cells, at(symbol::puzzleCells));
    return bytes;
}

/// The board goes first, because some loaders start a program as soon as they meet its run address.
Bytes fileOf(GameId game, const PuzzleSegment& puzzle) {
    const Bytes segment = bytesOf(puzzle);
    const int segmentEnd = segmentStart + static_cast<int>(segment.size()) - 1;
    Bytes file;
    for (const int word : {xexSignature, segmentStart, segmentEnd}) {
        file.push_back(word & 0xFF);
        file.push_back(word >> 8);
    }
    std::ranges::copy(segment, std::back_inserter(file));
    std::ranges::copy(programOf(game).xex.subspan(signatureSize), std::back_inserter(file));
    return file;
}

} // namespace

Bytes exportGame(const rwb::Board& board, Credits credits) {
    Grid<std::uint8_t> cells(board.squares.size());
    std::ranges::transform(board.squares, cells.begin(), [](rwb::Square square) {
        return (square.colour == rwb::Colour::Blue ? symbol::squareBlue : 0) |
               (square.shown ? symbol::squareShown : 0);
    });
    return fileOf(GameId::Rwb, {cells, board.player, board.flip == rwb::FlipRule::All, credits});
}

Bytes exportGame(const sweeper::Board& board, Credits credits) {
    const auto game = sweeper::startGame(board, RuleSet::Atari);
    const Grid<Tile> first = game->picture({}).tiles;
    Grid<std::uint8_t> cells = sweeper::countNeighbours(board);
    for (const Cell cell : cells.cells()) {
        if (board.ground[cell] == sweeper::Ground::Mine) {
            cells[cell] = static_cast<std::uint8_t>(Tile::Mine);
        } else if (!isClosed(first[cell])) {
            cells[cell] = static_cast<std::uint8_t>(first[cell]) | symbol::cellOpen;
        }
    }

    return fileOf(GameId::Sweeper, {cells, game->firstCursor(), board.start.has_value(), credits});
}

} // namespace flagday::screen
