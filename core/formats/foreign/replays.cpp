#include "core/formats/foreign/replays.h"

#include "core/formats/bits.h"
#include "core/formats/checks.h"
#include "core/formats/foreign/mbf.h"
#include "core/formats/grid.h"

#include <QMap>

namespace flagday::formats {
namespace {

ReadError damagedReplay(const char* format) {
    return {.code = ReadError::Code::Damaged, .text = format};
}

Read<catalog::Board> withMineCount(Read<catalog::Board> board, int mines) {
    if (board && catalog::minesOf(*board) != mines) {
        return ReadError{ReadError::Code::MineCount, {}, {}, catalog::minesOf(*board), mines};
    }
    return board;
}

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

/// AVF has no magic number, but a text such as `[2|` follows the mines.
bool hasAvfSummary(QByteArrayView rest) {
    return std::ranges::any_of(std::array{"[0|", "[1|", "[2|", "[3|"},
                               [&](const char* opening) { return rest.contains(opening); });
}

void skipStrings(ByteReader& reader, int count) {
    for (; count > 0; --count) {
        reader.skipString();
    }
}

/// Passes the times and the names, which stand between an EVF file's fixed header and its bitmap.
void skipEvfDetails(ByteReader& reader, int version, bool converted) {
    if (version == 3) {
        constexpr int timeBytes = 3;
        constexpr int strings = 8;
        reader.take(timeBytes);
        skipStrings(reader, strings);
        return;
    }
    constexpr int timesAndCountryBytes = 22;
    reader.take(timesAndCountryBytes);
    skipStrings(reader, converted ? 6 : 4);
    const int deviceIdBytes = reader.word();
    reader.take(deviceIdBytes);
}

} // namespace

Read<catalog::Board> readAvf(QByteArrayView bytes) {
    constexpr int versionAndFillerBytes = 5;
    ByteReader reader(bytes);
    reader.take(versionAndFillerBytes);
    const auto level = takeAvfLevel(reader);
    if (!level) {
        return damagedReplay("AVF");
    }
    std::vector<Cell> mines(level->mines);
    for (Cell& mine : mines) {
        mine.y = reader.byte() - 1;
        mine.x = reader.byte() - 1;
    }
    return hasAvfSummary(reader.rest()) ? boardWithMines(level->size, mines) : damagedReplay("AVF");
}

Read<catalog::Board> readEvf(QByteArrayView bytes) {
    constexpr int convertedFlag = 0x08;
    constexpr int cellSizeModeAndBbbvBytes = 5;
    ByteReader reader(bytes);
    const int version = reader.byte();
    if (version != 3 && version != 4) {
        return ReadError{.code = ReadError::Code::Unsupported,
                         .text = QString("EVF v%1").arg(version)};
    }
    const bool converted = (reader.byte() & convertedFlag) != 0;
    reader.take(1); // the player's settings
    Size size;
    size.height = reader.byte();
    size.width = reader.byte();
    const int mines = reader.word();
    reader.take(cellSizeModeAndBbbvBytes);
    skipEvfDetails(reader, version, converted);
    const QByteArray bits = reader.bitmap(size);
    if (reader.overran()) {
        return damagedReplay("EVF");
    }
    if (auto error = checkSize(GameId::Sweeper, size)) {
        return *error;
    }
    return withMineCount(checked({groundOf(bits, size)}), mines);
}

std::optional<Read<catalog::Board>> readRawvf(QStringView text) {
    constexpr int mostHeaderLines = 200;
    QMap<QString, int> header;
    Lines lines(text);
    while (!header.contains("board") && !lines.atEnd() &&
           lines.peek().place.line < mostHeaderLines) {
        const QStringView line = lines.take().text;
        if (const qsizetype colon = line.indexOf(u':'); colon > 0) {
            header.insert(line.first(colon).trimmed().toString().toLower(),
                          line.sliced(colon + 1).toInt());
        }
    }
    // Without `Board:`, a width and a height may be the size lines of a bare grid.
    if (!header.contains("rawvf_version") &&
        !(header.contains("width") && header.contains("height") && header.contains("board"))) {
        return std::nullopt;
    }
    if (!header.contains("board")) {
        return damagedReplay("RAWVF");
    }
    const Size size{header["width"], header["height"]};
    if (auto error = checkSize(GameId::Sweeper, size)) {
        return *error;
    }
    std::vector<Line> rows;
    while (!lines.skipBlank().atEnd() && std::ssize(rows) < size.height) {
        rows.push_back(lines.take());
    }
    const auto grid = readGrid(rows, GameId::Sweeper);
    if (!grid || catalog::sizeOf(grid->board) != size) {
        return grid ? damagedReplay("RAWVF") : grid.error();
    }
    return header.contains("mines") ? withMineCount(grid->board, header["mines"]) : grid->board;
}

} // namespace flagday::formats
