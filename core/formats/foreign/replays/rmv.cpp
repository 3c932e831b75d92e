#include "core/formats/foreign/replays/mouse_log.h"

namespace flagday::formats {
namespace {

/// The parts of a file that bear on the game.
struct RmvSections {
    QByteArrayView board;
    QByteArrayView flags;
    QByteArrayView properties;
    QByteArrayView events;
};

/// The header gives the length of each section, in their order.
RmvSections takeRmvSections(ByteReader& reader, int version) {
    constexpr int cloneBytes = 2;
    reader.take(version == 2 ? cloneBytes : 0);
    reader.longWord(); // the length of the file
    int texts = 0;
    for (int text = 0; text < (version == 1 ? 3 : 2); ++text) {
        texts += reader.word();
    }
    const int board = reader.word();
    const int flags = reader.word();
    const int properties = reader.word();
    const int extensions = version == 2 ? reader.word() : 0;
    const qint64 events = reader.longWord();
    const int checksum = reader.word();

    reader.take(texts);
    RmvSections sections{reader.take(board), reader.take(flags), reader.take(properties)};
    reader.take(extensions);
    sections.events = reader.take(events);
    reader.take(checksum);
    return sections;
}

/// False unless the events come to an ending.
bool readRmvEvents(ByteReader reader, int version, MouseLog& log) {
    enum Code : std::uint8_t {
        NewDate,
        LastMouse = 7,
        FirstChange = 9,
        Blast = 15,
        Win,
        OtherEnd,
        SmallMove = 28
    };
    // Version 1 measures from the corner of the window.
    const Cell corner = version == 1 ? Cell{12, 56} : Cell{};
    const auto nibble = [](int bits) { return ((bits & 0xf) ^ 8) - 8; };
    MouseEvent last{};
    while (!reader.overran()) {
        const int code = reader.byte();
        if (code == NewDate && version == 1) {
            reader.longWord();
        } else if (code > NewDate && code <= LastMouse) {
            last = {Millis(reader.threeBytes()), static_cast<MouseEvent::Kind>(code - 1)};
            reader.byte(); // the buttons that are down
            last.x = static_cast<std::int16_t>(reader.word()) - corner.x;
            last.y = static_cast<std::int16_t>(reader.word()) - corner.y;
            log.events.push_back(last);
        } else if (code == SmallMove && version == 2) {
            const Millis at = last.at + Millis(reader.byte());
            const int both = reader.byte();
            last = {at, MouseEvent::Kind::Move, last.x + nibble(both >> 4), last.y + nibble(both)};
            log.events.push_back(last);
        } else if (code >= Blast && code <= OtherEnd) {
            log.outcome = std::array{Outcome::Lost, Outcome::Won, Outcome::Open}.at(code - Blast);
            return true;
        } else if (code >= FirstChange && code < SmallMove) {
            reader.word(); // a cell whose look changed, which follows from the mouse
        } else {
            break;
        }
    }
    return false;
}

} // namespace

LogReading readRmv(QByteArrayView bytes, bool named) {
    constexpr QByteArrayView magic = "*rmv";
    constexpr int cellSideProperty = 6;
    ByteReader reader(bytes);
    if (reader.take(magic.size()) != magic) {
        return named ? LogReading(damagedReplay("RMV")) : std::nullopt;
    }
    const int version = reader.word();
    if (version > 2) {
        return ReadError{.code = ReadError::Code::Unsupported,
                         .text = QString("RMV v%1").arg(version)};
    }
    const RmvSections sections = takeRmvSections(reader, version);
    ByteReader layout(sections.board);
    layout.longWord(); // the date
    const auto board = takeBoard(layout, 0);
    if (version == 0 || reader.overran() || layout.overran() || !board) {
        return damagedReplay("RMV");
    }
    ByteReader properties(sections.properties);
    MouseLog log{.board = *board, .questionMarks = properties.byte() != 0};
    if (version == 2) {
        properties.take(cellSideProperty - 1);
        log.cellSide = properties.byte();
    }
    ByteReader flags(sections.flags);
    for (const Cell flag : takeCells(flags, 0)) {
        log.events.push_back(
            {{}, MouseEvent::Kind::EarlyFlag, flag.x * log.cellSide, flag.y * log.cellSide});
    }
    const bool whole = log.cellSide > 0 && (sections.flags.isEmpty() || !flags.overran()) &&
                       readRmvEvents(ByteReader(sections.events), version, log);
    return whole ? LogReading(log) : damagedReplay("RMV");
}

} // namespace flagday::formats
