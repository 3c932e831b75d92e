#include "core/formats/foreign/mbf.h"
#include "core/formats/foreign/replays/mouse_log.h"
#include "core/formats/native/bits.h"

namespace flagday::formats {
namespace {

struct AvfLevel {
    Size size;
    int mines = 0;
};

std::optional<AvfLevel> takeAvfLevel(ByteReader& reader) {
    enum Mode : std::uint8_t { Beginner = 3, Intermediate, Expert, Custom };
    switch (reader.byte()) {
    case Beginner: return AvfLevel{{8, 8}, 10};
    case Intermediate: return AvfLevel{{16, 16}, 40};
    case Expert: return AvfLevel{{30, 16}, 99};
    case Custom: return AvfLevel{{reader.byte() + 1, reader.byte() + 1}, reader.word()};
    default: return std::nullopt;
    }
}

/// AVF has no magic number, but a text such as `[2|` follows the mines and some filler.
qsizetype findAvfSummary(QByteArrayView rest) {
    for (qsizetype at = rest.indexOf('['); at >= 0 && at + 2 < rest.size();
         at = rest.indexOf('[', at + 1)) {
        if (rest[at + 1] >= '0' && rest[at + 1] <= '3' && rest[at + 2] == '|') {
            return at;
        }
    }
    return -1;
}

std::optional<MouseEvent::Kind> avfKindOf(int type) {
    using enum MouseEvent::Kind;
    switch (type) {
    case 1: return Move;
    case 3: return LeftDown;
    case 5:
    case 21: return LeftUp;
    case 9: return RightDown;
    case 17:
    case 145: return RightUp;
    case 33: return MiddleDown;
    case 65:
    case 193: return MiddleUp;
    case 11: return ShiftDown;
    default: return std::nullopt;
    }
}

/// `rest` begins with the summary's closing bracket. False unless the events are whole.
bool readAvfEvents(QByteArrayView rest, std::vector<MouseEvent>& events) {
    // The first event is in the first second, and on a board of at most 4,096 pixels across.
    while (rest.size() > 2 &&
           !(rest[2] == 1 && static_cast<std::uint8_t>(rest[1]) < 16 && rest.size() > 6 &&
             rest[6] == 0 && avfKindOf(static_cast<std::uint8_t>(rest[0])))) {
        rest = rest.sliced(1);
    }
    ByteReader reader(rest);
    while (true) {
        std::array<int, 8> bytes{};
        std::ranges::generate(bytes, [&] { return reader.byte(); });
        const auto [type, xHigh, secondsLow, xLow, hundredths, yHigh, secondsHigh, yLow] = bytes;
        const int seconds = secondsHigh << byteBits | secondsLow;
        if (seconds == 0 || reader.overran()) {
            return !reader.overran() && reader.rest().contains("cs=");
        }
        const auto kind = avfKindOf(type);
        if (!kind) {
            return false;
        }
        events.push_back({Millis((seconds - 1) * 1000 + hundredths * 10), *kind,
                          static_cast<std::int16_t>(xHigh << byteBits | xLow),
                          static_cast<std::int16_t>(yHigh << byteBits | yLow)});
    }
}

} // namespace

LogReading readAvf(QByteArrayView bytes, bool named) {
    constexpr int versionAndFillerBytes = 5;
    constexpr char questionMarksOn = 17;
    ByteReader reader(bytes);
    reader.take(versionAndFillerBytes);
    const auto level = takeAvfLevel(reader);
    std::vector<Cell> mines(level ? level->mines : 0);
    for (Cell& mine : mines) {
        mine.y = reader.byte() - 1;
        mine.x = reader.byte() - 1;
    }
    const QByteArrayView rest = reader.rest();
    const qsizetype summary = level ? findAvfSummary(rest) : -1;
    if (summary < 0) {
        return named ? LogReading(damagedReplay("AVF")) : std::nullopt;
    }
    const auto board = boardWithMines(level->size, mines);
    if (!board) {
        return named ? LogReading(board.error()) : std::nullopt;
    }
    MouseLog log{.board = *board,
                 .questionMarks = summary >= 2 && rest[summary - 2] == questionMarksOn};
    const qsizetype end = rest.indexOf(']', summary);
    if (end < 0 || !readAvfEvents(rest.sliced(end), log.events)) {
        return damagedReplay("AVF");
    }
    return log;
}

} // namespace flagday::formats
