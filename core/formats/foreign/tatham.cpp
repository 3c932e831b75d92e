#include "core/formats/foreign/tatham.h"

#include "core/formats/grid/checks.h"
#include "core/formats/limits.h"
#include "core/formats/lines.h"
#include "core/formats/native/bits.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace flagday::formats {
namespace {

constexpr int hexBits = 4;

ReadError damagedTatham() {
    return {.code = ReadError::Code::Damaged, .text = "Tatham Mines"};
}

/// The two halves of a bitmap, each of which is masked by a stream of hashes of the other.
class MaskedHalves {
public:
    MaskedHalves(const QByteArray& bitmap, int cells)
        : front_(bitmap.first(bitmap.size() / 2)), back_(bitmap.sliced(front_.size())),
          spareBits_(static_cast<int>(bitmap.size()) * byteBits - cells) {}

    void toggleFront() { toggle(front_, back_); }
    void toggleBack() {
        toggle(back_, front_);
        back_.back() = static_cast<char>(back_.back() >> spareBits_ << spareBits_);
    }
    QByteArray joined() const { return front_ + back_; }

private:
    static void toggle(QByteArray& half, const QByteArray& other) {
        QByteArray stream;
        for (int counter = 0; stream.size() < half.size(); ++counter) {
            stream += QCryptographicHash::hash(other + QByteArray::number(counter),
                                               QCryptographicHash::Sha1);
        }
        std::transform(half.begin(), half.end(), stream.begin(), half.begin(), std::bit_xor<>());
    }

    QByteArray front_;
    QByteArray back_;
    int spareBits_;
};

Read<catalog::Board> readDescription(Size size, const QString& description) {
    static const QRegularExpression seeded(R"(^r\d+,)");
    static const QRegularExpression layout(R"(^(?:(\d{1,9}),(\d{1,9}),)?([mu]?)([0-9a-f]*+)$)");
    if (seeded.match(description).hasMatch()) {
        return ReadError{ReadError::Code::SeedOnly};
    }
    if (auto error = checkSize(GameId::Sweeper, size)) {
        return *error;
    }
    const auto match = layout.match(description);
    if (!match.hasMatch()) {
        return damagedTatham();
    }
    const QByteArray hex = match.capturedView(4).toLatin1();
    if (const int length = groupsFor(size.area(), hexBits); hex.size() != length) {
        return ReadError{ReadError::Code::WrongLength, {}, "Tatham Mines", int(hex.size()), length};
    }
    MaskedHalves halves(QByteArray::fromHex(hex.size() % 2 == 0 ? hex : hex + '0'), size.area());
    if (match.capturedView(3) == u"m") {
        halves.toggleBack();
        halves.toggleFront();
    }
    sweeper::Board board{groundOf(regroup(halves.joined(), byteBits, 1), size)};
    if (match.hasCaptured(1)) {
        board.start = Cell{match.capturedView(1).toInt(), match.capturedView(2).toInt()};
    }
    return checked(std::move(board));
}

/// One number stands for a square.
Size sizeIn(const QRegularExpressionMatch& id) {
    const int width = id.capturedView(1).toInt();
    return {width, id.hasCaptured(2) ? id.capturedView(2).toInt() : width};
}

} // namespace

std::optional<Read<catalog::Board>> readTathamId(QStringView text) {
    // An address, the size, the other parameters, and the rest up to a closing quote or full stop.
    static const QRegularExpression form(R"(^(?:\S{1,300}?#|[^\w\s]{1,3})??(\d+)(?:x(\d+))?)"
                                         R"((?:n\d+)?a?([:#])(\w.*?)[^\w\s]{0,3}$)",
                                         QRegularExpression::DotMatchesEverythingOption);
    const QString id = text.trimmed().toString().toLower();
    const auto match = form.match(id);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const QString description = withoutSpaces(match.capturedView(4));
    const auto board = match.capturedView(3) == u"#" ? ReadError{ReadError::Code::SeedOnly}
                                                     : readDescription(sizeIn(match), description);
    // Several words that are no sound ID may be a grid under a title such as "12:30".
    const bool oneWord = description.size() == match.capturedLength(4);
    return board || oneWord ? std::optional(board) : std::nullopt;
}

void findTathamIds(const QString& text, std::vector<EmbeddedCode>& codes) {
    // Among words, "12:30" is a time. An ID has a start or a mask's letter, or else both sides.
    static const QRegularExpression opening(
        R"((?<![[:alnum:]])(\d{1,9})(?:x(\d{1,9}))?(?:n\d+)?a?)"
        R"((?::((?:\d+,\s*\d+,\s*)?[mu](?=\s?[\da-f]+(?![[:alnum:]]))|\d+,\s*\d+,\s*[mu]?|r\d+,)|(?(2)[:#](?=[\da-f]{2})|(?!))))",
        QRegularExpression::CaseInsensitiveOption);
    for (auto matches = opening.globalMatch(text);
         matches.hasNext() && std::ssize(codes) <= maxBoardsInPack;) {
        const auto match = matches.next();
        const Size size = sizeIn(match);
        const QStringView rest = QStringView(text).sliced(match.capturedEnd());
        const qsizetype digits =
            checkSize(GameId::Sweeper, size) ? 0 : groupsFor(size.area(), hexBits);
        const QString description =
            withoutSpaces(match.capturedView(3)) + unwrappedWord(rest, digits);
        addOnce(codes,
                match.capturedView().endsWith(u'#') ? ReadError{ReadError::Code::SeedOnly}
                                                    : readDescription(size, description.toLower()),
                QStringView(text).sliced(match.capturedStart()));
    }
}

QByteArray writeTathamId(const sweeper::Board& board) {
    const Size size = board.ground.size();
    MaskedHalves halves(regroup(mineBits(board), 1, byteBits), size.area());
    halves.toggleFront();
    halves.toggleBack();
    QString id = QString("%1x%2:").arg(size.width).arg(size.height);
    if (board.start) {
        id += QString("%1,%2,").arg(board.start->x).arg(board.start->y);
    }
    return id.toLatin1() + 'm' + halves.joined().toHex().first(groupsFor(size.area(), hexBits));
}

std::optional<Read<catalog::Board>> readTathamSave(QStringView text) {
    Lines lines(text);
    if (lines.skipBlank().atEnd() || !lines.peek().text.trimmed().startsWith(u"SAVEFILE:")) {
        return std::nullopt;
    }
    static const QRegularExpression record(R"(^\s*(GAME|CPARAMS|DESC) *:(\d+):(.*)$)");
    // The board comes before the moves, which may be many.
    constexpr int headerLines = 50;
    QMap<QString, QString> values;
    for (const Line& line : lines.takeUpTo(headerLines)) {
        const auto match = record.match(line.text.toString());
        if (match.hasMatch()) {
            values.insert(match.captured(1), match.captured(3).left(match.captured(2).toInt()));
        }
    }
    if (const QString game = values.value("GAME", "Mines"); game != "Mines") {
        return ReadError{.code = ReadError::Code::OtherPuzzle, .text = game};
    }
    return readTathamId(values["CPARAMS"] + u':' + values["DESC"]).value_or(damagedTatham());
}

} // namespace flagday::formats
