#include "core/formats/native/share_code.h"

#include "core/base/random.h"
#include "core/formats/embedded_codes.h"
#include "core/formats/grid/checks.h"
#include "core/formats/grid/game_syntax.h"
#include "core/formats/labels.h"
#include "core/formats/limits.h"
#include "core/formats/native/board_text.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QtEndian>

namespace flagday::formats {
namespace {

constexpr int newestCodeVersion = 3;
constexpr int lengthDigits = 3;
constexpr int checksumBytes = 4;

QByteArray packBoard(const catalog::Board& board) {
    const Size size = catalog::sizeOf(board);
    const auto start = catalog::startOf(board);
    const auto [flags, bitmaps] = std::visit([](const auto& own) { return packed(own); }, board);
    QByteArray bytes;
    bytes.append(char(flags | (start ? HasStart : 0)));
    bytes.append(char(size.width)).append(char(size.height));
    if (start) {
        bytes.append(char(start->x)).append(char(start->y));
    }
    return bytes + bitmaps;
}

Read<catalog::Board> unpackBoard(ByteReader& reader) {
    static_assert(std::variant_size_v<catalog::Board> == 2, "A code has one bit for its game");
    const int flags = reader.byte();
    const GameId game = (flags & IsSweeper) != 0 ? GameId::Sweeper : GameId::Rwb;
    const Size size{reader.byte(), reader.byte()};
    if (auto error = checkSize(game, size)) {
        return *error;
    }
    std::optional<Cell> start;
    if ((flags & HasStart) != 0) {
        start = Cell{reader.byte(), reader.byte()};
    }
    return syntaxOf(game).unpack(flags, size, start, reader);
}

QByteArray sha256(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

/// Its own inverse. It keeps the mines from a glance, not from anyone who wants to know.
QByteArray scrambled(QByteArray bytes, const QByteArray& checksum) {
    Random stream(qFromBigEndian<quint32>(checksum.constData()));
    for (char& byte : bytes) {
        byte = static_cast<char>(byte ^ static_cast<char>(stream.next()));
    }
    return bytes;
}

Read<catalog::Puzzle> unpackPuzzle(const QByteArray& payload) {
    ByteReader reader(payload);
    auto board = unpackBoard(reader);
    if (!board || reader.overran()) {
        return ReadError{ReadError::Code::DamagedCode};
    }
    const QByteArrayList labels = reader.rest().toByteArray().split('\n');
    return catalog::Puzzle{*std::move(board),
                           cleanLabel(labels.value(0).toStdString()).toStdString(),
                           cleanLabel(labels.value(1).toStdString()).toStdString(),
                           cleanNote(labels.mid(2).join('\n').toStdString()).toStdString()};
}

/// What mail and chat programs put into a long word: line breaks, quoting marks, soft hyphens.
bool isWrapping(QChar character) {
    return character.isSpace() || character == u'>' || character == u'-' ||
           character.category() == QChar::Other_Format;
}

/// Moves `rest` past `count` digits, or as far as there are any.
QByteArray takeDigits(QStringView& rest, int count) {
    QByteArray values(std::min<qsizetype>(count, rest.size()), Qt::Uninitialized);
    char* const first = values.data();
    char* next = first;
    for (; next - first < count && !rest.isEmpty(); rest = rest.sliced(1)) {
        if (const auto value = base32Value(rest.front())) {
            *next++ = *value;
        } else if (!isWrapping(rest.front())) {
            break;
        }
    }
    values.truncate(next - first);
    return values;
}

/// Reads from just after the version digit. A code states its length, which tells a wrapped
/// line from the sentence that follows it.
Read<catalog::Puzzle> takeCode(QStringView& rest, int version) {
    int length = 0;
    for (const char value : takeDigits(rest, lengthDigits)) {
        length = length << base32Bits | value;
    }
    const QByteArray digits = takeDigits(rest, length);
    const QByteArray bytes =
        regroup(digits, base32Bits, byteBits).left(length * base32Bits / byteBits);
    const bool runsOn = !rest.isEmpty() && rest.front().isLetterOrNumber();
    if (runsOn || digits.size() != length || bytes.size() <= checksumBytes ||
        regroup(bytes, byteBits, base32Bits) != digits) {
        return ReadError{ReadError::Code::DamagedCode};
    }
    const QByteArray checksum = bytes.first(checksumBytes);
    const QByteArray payload = scrambled(bytes.sliced(checksumBytes), checksum);
    if (!sha256(payload).startsWith(checksum)) {
        return ReadError{ReadError::Code::DamagedCode};
    }
    // The checksum leaves out the version, which must therefore be the one that we would write.
    auto puzzle = unpackPuzzle(payload);
    return puzzle && versionFor(*puzzle) != version ? ReadError{ReadError::Code::DamagedCode}
                                                    : puzzle;
}

} // namespace

QString shareCode(const catalog::Puzzle& puzzle) {
    QStringList labels{cleanLabel(puzzle.title), cleanLabel(puzzle.author), cleanNote(puzzle.note)};
    while (!labels.isEmpty() && labels.back().isEmpty()) {
        labels.pop_back();
    }
    return sealCode(packBoard(puzzle.board) + labels.join(u'\n').toUtf8(), versionFor(puzzle));
}

QString sealCode(const QByteArray& payload, int version) {
    const QByteArray checksum = sha256(payload).first(checksumBytes);
    const QString digits =
        base32Digits(regroup(checksum + scrambled(payload, checksum), byteBits, base32Bits));
    const QString length =
        QString::number(digits.size(), 1 << base32Bits).rightJustified(lengthDigits, u'0');
    return "FDY" + QString::number(version) + (length + digits).toUpper();
}

std::optional<Read<Contents>> readShareCodes(const QString& text, const TaskControl& control) {
    // Beside other codes, a word that is one but for a letter of its prefix is one too.
    static const QRegularExpression opening(
        R"((?<![[:alnum:]])(?:(?i:F[\s\x{feff}]*+D[\s\x{feff}]*+Y)[\s\x{feff}]*+([1-9]))"
        R"(|(?:[A-Z\d]?DY[1-3]|F[A-Z\d]?Y[1-3]|FD[A-Z\d]?[1-3]|FDY[A-Z0]?)[\dA-V]{16}))");
    constexpr int openingLength = 12;
    std::vector<EmbeddedCode> codes;
    bool prefixed = false;
    Budget budget(text.size(), control);
    Line rest{text, {1, 1}};
    const QChar* soundUpTo = text.begin();
    for (const auto& match : opening.globalMatch(text)) {
        const QChar* begin = text.begin() + match.capturedStart();
        if (std::ssize(codes) > maxBoardsInPack) {
            break;
        }
        if (begin < soundUpTo) {
            continue;
        }
        if (!budget.spend(begin - rest.text.begin())) {
            return ReadError{ReadError::Code::Cancelled};
        }
        rest = rest.sliced(begin - rest.text.begin());
        const int version = match.capturedView(1).toInt();
        QStringView digits = rest.text.sliced(match.capturedLength());
        auto puzzle = version > 0 && version <= newestCodeVersion
                          ? takeCode(digits, version)
                          : ReadError{version == 0 ? ReadError::Code::DamagedCode
                                                   : ReadError::Code::NewerVersion};
        soundUpTo = puzzle ? digits.begin() : soundUpTo;
        prefixed |= version > 0;
        codes.push_back(
            {std::move(puzzle), withoutSpaces(rest.text.left(openingLength)), rest.place});
    }
    return prefixed ? gather(std::move(codes), ReadError::Code::CodeLeftOut) : std::nullopt;
}

QByteArray layoutDigest(const catalog::Board& board) {
    return sha256(packBoard(board));
}

} // namespace flagday::formats
