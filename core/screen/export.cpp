#include "core/screen/export.h"

#include "6502/symbols.h"
#include "core/atari/xex.h"
#include "core/screen/lettering.h"
#include "core/screen/program.h"
#include "core/sweeper/game.h"

namespace flagday::screen {

Bytes AtariBoard::header() const {
    Bytes bytes;
    for (const int field : {cells.width(), cells.height(), start.x, start.y, option ? 1 : 0}) {
        bytes.push_back(field);
    }
    return bytes;
}

bool AtariBoard::isLoadedIn(std::span<const std::uint8_t> memory) const {
    const Bytes fields = header();
    return std::ranges::equal(fields, memory.subspan(symbol::puzzleWidth, fields.size())) &&
           std::ranges::equal(cells, memory.subspan(symbol::puzzleCells, cells.size().area()));
}

AtariBoard atariBoardOf(const rwb::Board& board) {
    Grid<std::uint8_t> cells(board.squares.size());
    std::ranges::transform(board.squares, cells.begin(), [](rwb::Square square) {
        return (square.colour == rwb::Colour::Blue ? symbol::squareBlue : 0) |
               (square.shown ? symbol::squareShown : 0);
    });
    return {GameId::Rwb, cells, cells, board.player, board.flip == rwb::FlipRule::All};
}

AtariBoard atariBoardOf(const sweeper::Board& board) {
    enum Kind : std::uint8_t { Shut, Mine, Open, Hole };
    const auto game = sweeper::startGame(board, RuleSet::Atari);
    const Grid<Tile> first = game->picture({}).tiles;
    Grid<std::uint8_t> cells = sweeper::countNeighbours(board);
    Grid<std::uint8_t> kinds(cells.size(), Shut);
    for (const Cell cell : cells.cells()) {
        if (board.ground[cell] == sweeper::Ground::Mine) {
            cells[cell] = static_cast<std::uint8_t>(Tile::Mine);
            kinds[cell] = Mine;
        } else if (!isClosed(first[cell])) {
            cells[cell] = static_cast<std::uint8_t>(first[cell]) | symbol::cellOpen;
            kinds[cell] = first[cell] == Tile::Hole ? Hole : Open;
        }
    }
    return {GameId::Sweeper, cells, kinds, game->firstCursor(), board.start.has_value()};
}

Bytes exportGame(const AtariBoard& board, Credits credits) {
    Bytes bytes = board.header();
    bytes.resize(symbol::puzzleCells - symbol::puzzleWidth + board.cells.size().area());
    const auto at = [&](int address) { return bytes.begin() + (address - symbol::puzzleWidth); };
    const std::string byline = credits.author.empty() ? "" : "by " + std::string(credits.author);
    std::ranges::copy(centredLine(credits.title, symbol::textColumns), at(symbol::puzzleTitle));
    std::ranges::copy(centredLine(byline, symbol::textColumns), at(symbol::puzzleAuthor));
    std::ranges::copy(board.cells, at(symbol::puzzleCells));

    // The board goes first, because some loaders start a program as soon as they meet its run
    // address.
    auto segments = *atari::parseXex(programOf(board.game).xex);
    segments.insert(segments.begin(), {symbol::puzzleWidth, bytes});
    return guardedXex(segments, symbol::lastGamePage);
}

} // namespace flagday::screen
