#include "core/formats/foreign/mbf.h"

#include "core/formats/grid/checks.h"
#include "core/formats/limits.h"
#include "core/formats/lines.h"
#include "core/formats/native/bits.h"

#include <QRegularExpression>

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
    // Digits that stand alone are a grid's, though by chance they may make a sound MBF.
    static const QRegularExpression singleDigits(R"((?<!\S)\S\s+\S(?!\S))");
    const QByteArray digits = withoutSpaces(text).toLatin1();
    if (digits.size() < 2 * mbfHeaderBytes || text.toString().contains(singleDigits)) {
        return std::nullopt;
    }
    const auto board = digits.size() % 2 == 0
                           ? readMbf(QByteArray::fromHex(digits))
                           : ReadError{.code = ReadError::Code::Damaged, .text = "MBF"};
    // No grid is one row high or parts its cells in twos, so such a text is hex even if damaged.
    Lines lines(text);
    const QStringView first = lines.skipBlank().take().text.trimmed();
    const auto inPairs = [](QStringView line) {
        return line.size() > 2 && !line[1].isSpace() && line[2].isSpace();
    };
    // Two lines are asked, as the first may give a grid's size.
    const bool hex = board || lines.skipBlank().atEnd() ||
                     (inPairs(first) && (first.size() > 8 || inPairs(lines.peek().text.trimmed())));
    return hex ? std::optional(board) : std::nullopt;
}

void findHexMbfs(const QString& text, std::vector<EmbeddedCode>& codes) {
    static const QRegularExpression run(R"((?<![[:alnum:]])[\da-f]{2}[\da-f\s]{10,}+)",
                                        QRegularExpression::CaseInsensitiveOption);
    for (auto matches = run.globalMatch(text);
         matches.hasNext() && std::ssize(codes) <= maxBoardsInPack;) {
        const auto match = matches.next();
        const QStringView rest = QStringView(text).sliced(match.capturedStart());
        const int length =
            mbfLengthFor(QByteArray::fromHex(rest.left(4 * mbfHeaderBytes).toLatin1()));
        // The words that follow may begin like hex, but more pairs would be part of it.
        const QStringList words = match.captured().simplified().split(u' ');
        QByteArray digits;
        auto word = words.begin();
        for (; word != words.end() && digits.size() < 2 * length && word->size() % 2 == 0; ++word) {
            digits += word->toLatin1();
        }
        const auto board = readMbf(QByteArray::fromHex(digits));
        if (board && (word == words.end() || !word->front().isDigit())) {
            addOnce(codes, board, rest);
        }
    }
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
