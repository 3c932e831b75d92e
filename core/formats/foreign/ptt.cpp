#include "core/formats/foreign/ptt.h"

#include "core/formats/bits.h"
#include "core/formats/checks.h"
#include "core/formats/lines.h"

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

} // namespace

std::optional<Read<catalog::Board>> readPttLink(QStringView text) {
    static const QRegularExpression sizeField(R"((?:^|[?&;])b=(\d+))");
    static const QRegularExpression minesField(R"((?:^|[?&;])m=([[:alnum:]]*))");
    const QString link = withoutSpaces(text);
    const auto sizeMatch = sizeField.match(link);
    if (!sizeMatch.hasMatch()) {
        return std::nullopt;
    }
    const Size size = pttSizeOf(sizeMatch.capturedView(1));
    if (auto error = checkSize(GameId::Sweeper, size)) {
        return *error;
    }
    QByteArray values;
    for (const QChar digit : minesField.match(link).captured(1)) {
        const auto value = base32Value(digit);
        if (!value) {
            return ReadError{.code = ReadError::Code::Damaged, .text = "PTT"};
        }
        values.append(*value);
    }
    if (const int length = groupsFor(size.area(), base32Bits); values.size() != length) {
        return ReadError{ReadError::Code::WrongLength, {}, "PTT", int(values.size()), length};
    }
    return checked({groundOf(regroup(values, base32Bits, 1), size)});
}

QByteArray writePttLink(const sweeper::Board& board) {
    return QString("%1?b=%2&m=%3")
        .arg(pttCalculator, pttDigitsOf(board.ground.size()),
             base32Digits(regroup(mineBits(board), 1, base32Bits)))
        .toLatin1();
}

} // namespace flagday::formats
