#include "core/formats/foreign/mbf.h"

#include "core/formats/bits.h"
#include "core/formats/checks.h"
#include "core/formats/lines.h"

#include <cctype>

namespace flagday::formats {
namespace {

constexpr int mbfHeaderBytes = 4;

int mbfLengthFor(QByteArrayView bytes) {
    ByteReader reader(bytes);
    reader.take(2);
    return mbfHeaderBytes + 2 * reader.word();
}

bool isHexDigit(QChar character) {
    return std::isxdigit(static_cast<unsigned char>(character.toLatin1())) != 0;
}

} // namespace

bool hasMbfLength(QByteArrayView bytes) {
    return bytes.size() == mbfLengthFor(bytes);
}

Read<catalog::Board> readMbf(QByteArrayView bytes) {
    if (!hasMbfLength(bytes)) {
        return ReadError{ReadError::Code::WrongLength,
                         {},
                         "MBF",
                         static_cast<int>(bytes.size()),
                         mbfLengthFor(bytes)};
    }
    ByteReader reader(bytes);
    const Size size{reader.byte(), reader.byte()};
    std::vector<Cell> mines(reader.word());
    for (Cell& mine : mines) {
        mine = {reader.byte(), reader.byte()};
    }
    return boardWithMines(size, mines);
}

QByteArray writeMbf(const sweeper::Board& board) {
    QByteArray bytes;
    const auto add = [&](int first, int second) { bytes.append(char(first)).append(char(second)); };
    add(board.ground.width(), board.ground.height());
    add(board.mines() >> byteBits, board.mines());
    for (const Cell cell : board.ground.cells()) {
        if (board.ground[cell] == sweeper::Ground::Mine) {
            add(cell.x, cell.y);
        }
    }
    return bytes;
}

std::optional<Read<catalog::Board>> readHexMbf(QStringView text) {
    if (!std::ranges::all_of(text, [](QChar one) { return one.isSpace() || isHexDigit(one); })) {
        return std::nullopt;
    }
    const QByteArray digits = withoutSpaces(text).toLatin1();
    if (digits.size() < 2 * mbfHeaderBytes) {
        return std::nullopt;
    }
    const auto board = digits.size() % 2 == 0
                           ? readMbf(QByteArray::fromHex(digits))
                           : ReadError{.code = ReadError::Code::Damaged, .text = "MBF"};
    // No grid is one row high or parts its cells in twos, so such a text is hex even if damaged.
    Lines lines(text);
    const QStringView first = lines.skipBlank().take().text.trimmed();
    const bool inPairs = first.size() > 2 && !first[1].isSpace() && first[2].isSpace();
    return board || inPairs || lines.skipBlank().atEnd() ? std::optional(board) : std::nullopt;
}

QByteArray writeHexMbf(const sweeper::Board& board) {
    return writeMbf(board).toHex(' ');
}

Read<catalog::Board> boardWithMines(Size size, const std::vector<Cell>& mines) {
    if (auto error = checkSize(GameId::Sweeper, size)) {
        return *error;
    }
    sweeper::Board board{Grid<sweeper::Ground>(size)};
    int number = 0;
    for (const Cell mine : mines) {
        ++number;
        if (!size.contains(mine)) {
            return ReadError{.code = ReadError::Code::MineOffBoard, .found = number};
        }
        if (std::exchange(board.ground[mine], sweeper::Ground::Mine) == sweeper::Ground::Mine) {
            return ReadError{.code = ReadError::Code::MineTwice, .found = number};
        }
    }
    return checked(std::move(board));
}

} // namespace flagday::formats
