#include "core/formats/grid/checks.h"
#include "core/formats/grid/game_syntax.h"

namespace flagday::formats {

namespace {

bool isStar(QChar symbol) {
    return symbol == u'*' || symbol == u'X' || symbol == u'M';
}

bool isNumber(QChar symbol) {
    return symbol >= u'1' && symbol <= u'9';
}

/// The digit that stands for a mine where no star does: 1 among zeros, or else 9.
QChar mineDigitOf(const Grid<QChar>& symbols) {
    if (std::ranges::any_of(symbols, isStar)) {
        return u'*';
    }
    const bool binary = std::ranges::all_of(symbols, [](QChar one) {
        return one.isNull() || one == u'0' || one == u'1' || one == u'@' || one == holeSymbol;
    });
    return binary ? u'1' : u'9';
}

Grid<sweeper::Ground> groundIn(const Grid<QChar>& symbols) {
    return symbols.converted([digit = mineDigitOf(symbols)](QChar one) {
        if (one == holeSymbol) {
            return sweeper::Ground::Hole;
        }
        return isStar(one) || one == digit ? sweeper::Ground::Mine : sweeper::Ground::Safe;
    });
}

std::vector<WrongDigit> wrongDigitsOf(const Grid<QChar>& symbols) {
    // Where it is the only digit, 0 means no more than "safe".
    const QChar mine = mineDigitOf(symbols);
    if (std::ranges::none_of(symbols, [&](QChar one) { return isNumber(one) && one != mine; })) {
        return {};
    }
    const auto counts = sweeper::countNeighbours({groundIn(symbols)});
    std::vector<WrongDigit> wrong;
    for (const Cell cell : symbols.cells()) {
        const QChar symbol = symbols[cell];
        if (symbol.isDigit() && symbol != mine && symbol.digitValue() != counts[cell]) {
            wrong.push_back({cell, counts[cell]});
        }
    }
    return wrong;
}

Read<catalog::Board> sweeperBoardOf(const Grid<QChar>& symbols, std::optional<Cell> start) {
    // Any table of numbers has a 9 somewhere.
    if (mineDigitOf(symbols) == u'9' &&
        4 * std::ssize(wrongDigitsOf(symbols)) > symbols.size().area()) {
        return ReadError{ReadError::Code::NoMine};
    }
    return checked({groundIn(symbols), start});
}

/// With holes or clues, a cell takes two bits of a code: its Ground, or this.
constexpr char packedClue = 3;
constexpr int packedCellBits = 2;

Read<catalog::Board> unpackSweeper(int flags, Size size, std::optional<Cell> start,
                                   ByteReader& bitmaps) {
    if ((flags & HasHolesOrClues) == 0) {
        return checked({groundOf(bitmaps.bitmap(size), size), start});
    }
    const QByteArray values =
        regroup(bitmaps.take(groupsFor(size.area() * packedCellBits, byteBits)), byteBits,
                packedCellBits)
            .leftJustified(size.area(), '\0');
    sweeper::Board board{Grid<sweeper::Ground>(size), start};
    for (const Cell cell : CellsOf(size)) {
        if (const char value = values[size.indexOf(cell)]; value == packedClue) {
            board.clues.push_back(cell);
        } else {
            board.ground[cell] = static_cast<sweeper::Ground>(value);
        }
    }
    return checked(std::move(board));
}

} // namespace

GameSyntax sweeperSyntax() {
    return {u".*0123456789XM@-▣_", true, sweeperBoardOf, wrongDigitsOf, unpackSweeper};
}

Grid<QChar> symbolsOf(const sweeper::Board& board) {
    return board.ground.converted([](sweeper::Ground one) {
        return one == sweeper::Ground::Hole ? holeSymbol
                                            : QChar(one == sweeper::Ground::Mine ? '*' : '.');
    });
}

PackedBoard packed(const sweeper::Board& board) {
    if (board.isPlain()) {
        return {IsSweeper, regroup(mineBits(board), 1, byteBits)};
    }
    const Size size = board.ground.size();
    QByteArray values(size.area(), Qt::Uninitialized);
    std::ranges::transform(board.ground, values.begin(),
                           [](sweeper::Ground one) { return static_cast<char>(one); });
    for (const Cell clue : board.clues) {
        values[size.indexOf(clue)] = packedClue;
    }
    return {IsSweeper | HasHolesOrClues, regroup(values, packedCellBits, byteBits)};
}

TextExtras textExtrasOf(const sweeper::Board& board) {
    return {.listsShown = !board.clues.empty()};
}

void applyKeys(Keys& keys, sweeper::Board& /*board*/) {
    for (const char* key : {"flip", "shown"}) {
        if (keys.has(key)) {
            keys.refuseValue(key);
        }
    }
}

Grid<std::uint8_t> shownCellsOf(const sweeper::Board& board) {
    Grid<std::uint8_t> shown(board.ground.size());
    for (const Cell clue : board.clues) {
        shown[clue] = 1;
    }
    return shown;
}

Read<catalog::Board> withShown(const Grid<std::uint8_t>& shown, sweeper::Board board) {
    for (const Cell cell : shown.cells()) {
        if (shown[cell] != 0) {
            board.clues.push_back(cell);
        }
    }
    return checked(std::move(board));
}

} // namespace flagday::formats
