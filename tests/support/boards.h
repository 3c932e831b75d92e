#pragma once

#include "core/play/picture.h"
#include "core/rwb/board.h"
#include "core/sweeper/board.h"

#include <QStringList>

namespace flagday::test {

/// The characters of rows that are joined by `/`.
inline Grid<char> lettersIn(const QString& rows) {
    const int height = static_cast<int>(rows.count('/')) + 1;
    const QByteArray letters = QString(rows).remove('/').toLatin1();
    Grid<char> grid({static_cast<int>(letters.size()) / height, height});
    std::ranges::copy(letters, grid.begin());
    return grid;
}

/// `R` and `B` are shown, `r` and `b` hidden, and `@` is the player.
inline rwb::Board rwbBoard(const QString& rows, rwb::FlipRule flip = rwb::FlipRule::All) {
    const Grid<char> letters = lettersIn(rows);
    rwb::Board board{Grid<rwb::Square>(letters.size()), {}, flip};
    for (const Cell cell : letters.cells()) {
        const char letter = letters[cell];
        board.squares[cell] = {letter == 'R' || letter == 'r' ? rwb::Colour::Red
                                                              : rwb::Colour::Blue,
                               letter != 'r' && letter != 'b'};
        board.player = letter == '@' ? cell : board.player;
    }
    return board;
}

/// `*` is a mine, `@` the start, `_` a hole and `o` a clue.
inline sweeper::Board minedBoard(const QString& rows) {
    const Grid<char> letters = lettersIn(rows);
    sweeper::Board board{Grid<sweeper::Ground>(letters.size())};
    for (const Cell cell : letters.cells()) {
        board.ground[cell] = letters[cell] == '*' ? sweeper::Ground::Mine : sweeper::Ground::Safe;
        board.start = letters[cell] == '@' ? cell : board.start;
        if (letters[cell] == '_') {
            board.ground[cell] = sweeper::Ground::Hole;
        } else if (letters[cell] == 'o') {
            board.clues.push_back(cell);
        }
    }
    return board;
}

/// A letter for each tile: `#` covered, `@` start, `_` pressed, `X` exploded, `f` a wrong flag,
/// and a space for a hole.
inline QString rowsOf(const Picture& picture) {
    constexpr std::string_view letters = "012345678#@_F?*Xf WRB";
    static_assert(letters.size() == tileCount);
    QString rows;
    for (const Cell cell : picture.tiles.cells()) {
        rows += cell.x == 0 && cell.y > 0 ? "/" : "";
        rows += letters[static_cast<std::size_t>(picture.tiles[cell])];
    }
    return rows;
}

} // namespace flagday::test
