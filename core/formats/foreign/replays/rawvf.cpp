#include "core/formats/foreign/replays.h"
#include "core/formats/foreign/replays/mouse_log.h"
#include "core/formats/grid/checks.h"
#include "core/formats/grid/grid.h"

#include <QMap>

namespace flagday::formats {
namespace {

using RawvfHeader = QMap<QString, QString>;

RawvfHeader takeRawvfHeader(Lines& lines) {
    constexpr int mostHeaderLines = 200;
    RawvfHeader header;
    while (!header.contains("board") && !lines.atEnd() &&
           lines.peek().place.line < mostHeaderLines) {
        const QStringView line = lines.take().text;
        if (const qsizetype colon = line.indexOf(u':'); colon > 0) {
            header.insert(line.first(colon).trimmed().toString().toLower(),
                          line.sliced(colon + 1).trimmed().toString().toLower());
        }
    }
    return header;
}

Read<catalog::Board> takeRawvfBoard(Lines& lines, const RawvfHeader& header) {
    const Size size{header["width"].toInt(), header["height"].toInt()};
    if (auto error = checkSize(GameId::Sweeper, size)) {
        return *error;
    }
    std::vector<Line> rows;
    while (!lines.skipBlank().atEnd() && std::ssize(rows) < size.height) {
        rows.push_back(lines.take());
    }
    const auto grid = readGrid(rows, {GameId::Sweeper});
    if (!grid || catalog::sizeOf(grid->board) != size) {
        return grid ? damagedReplay("RAWVF") : grid.error();
    }
    return header.contains("mines") ? withMineCount(grid->board, header["mines"].toInt())
                                    : grid->board;
}

QStringView takeWord(QStringView& text) {
    text = text.trimmed();
    const QStringView word(text.begin(),
                           std::ranges::find_if(text, [](QChar one) { return one.isSpace(); }));
    text = text.sliced(word.size());
    return word;
}

std::optional<Millis> secondsIn(QStringView word) {
    constexpr double longest = 1e8;
    bool valid = false;
    const double seconds = word.toDouble(&valid);
    return valid && std::abs(seconds) < longest ? std::optional(Millis(qRound64(seconds * 1000)))
                                                : std::nullopt;
}

/// False for a line of the mouse that is not whole. Any other line is passed.
bool readRawvfEvent(QStringView line, std::vector<MouseEvent>& events) {
    // In the order of MouseEvent::Kind.
    static constexpr std::array<QStringView, 10> kinds{u"mv", u"lc", u"lr", u"rc", u"rr",
                                                       u"mc", u"mr", u"sc", u"mt", u"pf"};
    const QStringView time = takeWord(line);
    const QStringView name = takeWord(line);
    const auto at = secondsIn(time);
    const auto* kind = std::ranges::find(kinds, name);
    if (kind == kinds.end()) {
        // A time with no whole word after it is where a file was cut.
        return !at || name.size() > 1;
    }
    MouseEvent event = events.empty() ? MouseEvent{} : events.back();
    event.at = at.value_or(Millis());
    event.kind = static_cast<MouseEvent::Kind>(kind - kinds.begin());
    const qsizetype open = line.indexOf(u'(');
    const qsizetype close = line.indexOf(u')');
    bool hasX = event.kind == MouseEvent::Kind::ToggleQuestionMarks;
    bool hasY = hasX;
    if (open >= 0 && close > open) {
        QStringView pixels = line.sliced(open + 1, close - open - 1);
        event.x = takeWord(pixels).toInt(&hasX);
        event.y = takeWord(pixels).toInt(&hasY);
    }
    events.push_back(event);
    return at && hasX && hasY;
}

Read<Contents> readRawvfGame(Lines& lines, const RawvfHeader& header, MouseLog log) {
    log.cellSide = header.value("squaresize", "16").toInt();
    log.questionMarks = header["marks"] == "on";
    if (header["status"] == "won") {
        log.outcome = Outcome::Won;
    }
    while (!lines.atEnd()) {
        if (const Line line = lines.take(); !readRawvfEvent(line.text, log.events)) {
            return ReadError{ReadError::Code::Damaged, line.place, "RAWVF"};
        }
    }
    if (log.events.empty()) {
        return Contents{{{log.board}}};
    }
    // Nothing marks the end of the file, but the events must last as long as the game did. Some
    // programs' clocks begin at 1.
    constexpr Millis leeway{1050};
    const Millis lasted = secondsIn(header["time"]).value_or(Millis());
    if (log.cellSide <= 0 || log.events.back().at + leeway < lasted) {
        return damagedReplay("RAWVF");
    }
    return playedBack(log);
}

} // namespace

std::optional<Read<Contents>> readRawvf(QStringView text) {
    Lines lines(text);
    const RawvfHeader header = takeRawvfHeader(lines);
    // Without `Board:`, a width and a height may be the size lines of a bare grid.
    if (!header.contains("rawvf_version") &&
        !(header.contains("width") && header.contains("height") && header.contains("board"))) {
        return std::nullopt;
    }
    if (!header.contains("board")) {
        return damagedReplay("RAWVF");
    }
    const auto board = takeRawvfBoard(lines, header);
    return board ? readRawvfGame(lines, header, {*board}) : board.error();
}

} // namespace flagday::formats
