#include "core/formats/foreign/ptt.h"

#include "core/formats/grid/checks.h"
#include "core/formats/limits.h"
#include "core/formats/lines.h"
#include "core/formats/native/bits.h"

#include <QRegularExpression>

namespace flagday::formats {
namespace {

constexpr QStringView pttCalculator = u"https://pttacgfans.github.io/Minesweeper-ZiNi-Calculator/";

/// The sizes that `b=1`, `b=2` and `b=3` stand for.
constexpr std::array<Size, 3> pttLevels{{{9, 9}, {16, 16}, {30, 16}}};

Size pttSizeOf(QStringView digits) {
    const int level = digits.size() == 1 ? digits.toInt() : 0;
    if (level >= 1 && level <= std::ssize(pttLevels)) {
        return pttLevels.at(level - 1);
    }
    const qsizetype half = digits.size() / 2;
    return {digits.first(half).toInt(), digits.sliced(half).toInt()};
}

QString pttDigitsOf(Size size) {
    if (const auto* level = std::ranges::find(pttLevels, size); level != pttLevels.end()) {
        return QString::number(level - pttLevels.begin() + 1);
    }
    const qsizetype length = QString::number(std::max(size.width, size.height)).size();
    return QString::number(size.width).rightJustified(length, u'0') +
           QString::number(size.height).rightJustified(length, u'0');
}

Read<catalog::Board> readPttFields(Size size, QStringView mines) {
    if (auto error = checkSize(GameId::Sweeper, size)) {
        return *error;
    }
    const int length = groupsFor(size.area(), base32Bits);
    QByteArray values;
    for (const QChar digit : unwrappedWord(mines, length)) {
        const auto value = base32Value(digit);
        if (!value) {
            return ReadError{.code = ReadError::Code::Damaged, .text = "PTT"};
        }
        values.append(*value);
    }
    if (values.size() != length) {
        return ReadError{ReadError::Code::WrongLength, {}, "PTT", int(values.size()), length};
    }
    return checked({groundOf(regroup(values, base32Bits, 1), size)});
}

} // namespace

void findPttLinks(const QString& text, std::vector<EmbeddedCode>& codes) {
    static const QRegularExpression sizeField(R"((?:^|[?&;])\s*+b\s*+=\s*+(\d[\d\s]*(?=&)|\d+))");
    static const QRegularExpression minesField(R"((?:^|[?&;])\s*+m\s*+=)");
    // The two fields come in either order.
    auto minesFields = minesField.globalMatch(text);
    auto sizeFields = sizeField.globalMatch(text);
    while (sizeFields.hasNext() && std::ssize(codes) <= maxBoardsInPack) {
        const auto size = sizeFields.next();
        const qsizetype nextLink =
            sizeFields.hasNext() ? sizeFields.peekNext().capturedStart() : text.size();
        const bool own = minesFields.hasNext() && minesFields.peekNext().capturedStart() < nextLink;
        const QStringView mines =
            QStringView(text).sliced(own ? minesFields.next().capturedEnd() : text.size());
        addOnce(codes, readPttFields(pttSizeOf(withoutSpaces(size.capturedView(1))), mines),
                QStringView(text).sliced(size.capturedStart()));
    }
}

QByteArray writePttLink(const sweeper::Board& board) {
    return QString("%1?b=%2&m=%3")
        .arg(pttCalculator, pttDigitsOf(board.ground.size()),
             base32Digits(regroup(mineBits(board), 1, base32Bits)))
        .toLatin1();
}

} // namespace flagday::formats
