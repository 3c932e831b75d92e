#include "core/formats/grid/game_syntax.h"

#include <functional>

namespace flagday::formats {

namespace {

Read<catalog::Board> rwbBoardOf(const Grid<QChar>& symbols, std::optional<Cell> start) {
    if (!start) {
        return ReadError{ReadError::Code::NoStart};
    }
    rwb::Board board{Grid<rwb::Square>(symbols.size()), *start};
    for (const Cell cell : symbols.cells()) {
        board.squares[cell].colour = symbols[cell] == u'R' ? rwb::Colour::Red : rwb::Colour::Blue;
    }
    board.squares[*start] = rwb::playersSquare;
    return catalog::Board(std::move(board));
}

Read<catalog::Board> unpackRwb(int flags, Size size, std::optional<Cell> start,
                               ByteReader& bitmaps) {
    if (!start || !size.contains(*start)) {
        return ReadError{ReadError::Code::NoStart};
    }
    const QByteArray reds = bitmaps.bitmap(size);
    const QByteArray shown =
        (flags & HasShownSquares) != 0 ? bitmaps.bitmap(size) : QByteArray(size.area(), '\0');
    rwb::Board board{Grid<rwb::Square>(size), *start,
                     (flags & FlipsShown) != 0 ? rwb::FlipRule::Shown : rwb::FlipRule::All};
    for (const Cell cell : CellsOf(size)) {
        const int index = size.indexOf(cell);
        board.squares[cell] = {reds[index] != 0 ? rwb::Colour::Red : rwb::Colour::Blue,
                               shown[index] != 0};
    }
    board.squares[*start] = rwb::playersSquare;
    return catalog::Board(std::move(board));
}

bool isRed(rwb::Square square) {
    return square.colour == rwb::Colour::Red;
}

} // namespace

GameSyntax rwbSyntax() {
    return {u"RB@▣", false, rwbBoardOf,
            [](const Grid<QChar>&) { return std::vector<WrongDigit>(); }, unpackRwb};
}

Grid<QChar> symbolsOf(const rwb::Board& board) {
    return board.squares.converted([](rwb::Square one) { return QChar(isRed(one) ? 'R' : 'B'); });
}

PackedBoard packed(const rwb::Board& board) {
    PackedBoard result{board.flip == rwb::FlipRule::Shown ? FlipsShown : 0,
                       regroup(bitsOf(board.squares, isRed), 1, byteBits)};
    const QByteArray shown = bitsOf(board.squares, std::mem_fn(&rwb::Square::shown));
    if (shown.count('\1') > 1) {
        result.flags |= HasShownSquares;
        result.bitmaps += regroup(shown, 1, byteBits);
    }
    return result;
}

TextExtras textExtrasOf(const rwb::Board& board) {
    TextExtras extras{keyLine("flip", flipNames()[static_cast<int>(board.flip)])};
    const auto shown = std::ranges::count_if(board.squares, &rwb::Square::shown);
    if (shown == board.squares.size().area()) {
        extras.keyLines += keyLine("shown", "all");
    } else {
        extras.listsShown = shown > 1;
    }
    return extras;
}

void applyKeys(Keys& keys, rwb::Board& board) {
    board.flip = keys.choice<rwb::FlipRule>("flip", flipNames());
    if (keys.choice<bool>("shown", {"none", "all"})) {
        for (rwb::Square& square : board.squares) {
            square.shown = true;
        }
    }
}

Grid<std::uint8_t> shownCellsOf(const rwb::Board& board) {
    return board.squares.converted([](rwb::Square one) -> std::uint8_t { return one.shown; });
}

Read<catalog::Board> withShown(const Grid<std::uint8_t>& shown, rwb::Board board) {
    for (const Cell cell : shown.cells()) {
        board.squares[cell].shown |= shown[cell] != 0;
    }
    return catalog::Board(std::move(board));
}

QStringList flipNames() {
    return {"all", "shown"};
}

} // namespace flagday::formats
