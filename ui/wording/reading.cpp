#include "ui/wording/reading.h"

#include "ui/wording/cells.h"

#include <QCoreApplication>

#include <algorithm>
#include <cstdlib>

namespace flagday::wording {
namespace {

struct Reading {
    Q_DECLARE_TR_FUNCTIONS(flagday::wording::Reading)
};

QString briefContent(const Picture& picture, Cell cell) {
    const Tile tile = picture.tiles[cell];
    return tile == Tile::Open0 ? Reading::tr("blank")
           : isOpen(tile)      ? QString::number(static_cast<int>(tile))
                               : cellContent(picture, cell);
}

} // namespace

QString rowReading(const Picture& picture, int row) {
    constexpr int shortestRun = 3;
    QStringList parts;
    for (int x = 0; x < picture.tiles.width();) {
        const QString content = briefContent(picture, {x, row});
        int run = 1;
        while (x + run < picture.tiles.width() &&
               briefContent(picture, {x + run, row}) == content) {
            ++run;
        }
        // "1 3 times" would be heard as two numbers.
        if (run < shortestRun || content.front().isDigit()) {
            run = 1;
        }
        //: Such as "covered 3 times".
        parts << (run > 1 ? Reading::tr("%1 %n time(s)", nullptr, run).arg(content) : content);
        x += run;
    }
    return Reading::tr("Row %1: %2.").arg(row + 1).arg(parts.join(", "));
}

QString edgeName(Direction direction) {
    switch (direction) {
    case Direction::Up: return Reading::tr("Top edge.");
    case Direction::Down: return Reading::tr("Bottom edge.");
    case Direction::Left: return Reading::tr("Left edge.");
    case Direction::Right: return Reading::tr("Right edge.");
    }
    return {};
}

QString stepReport(const Picture& picture, Cell from, Direction direction) {
    const Cell next = moved(from, direction);
    const bool open = picture.tiles.contains(next) && picture.tiles[next] != Tile::Hole;
    if (picture.cursor == from) {
        return open ? QString() : edgeName(direction);
    }
    const int holes = std::abs(picture.cursor.x - next.x) + std::abs(picture.cursor.y - next.y);
    return holes > 0 ? Reading::tr("Over %n hole(s).", nullptr, holes) : QString();
}

QString refusalReport(const Picture& picture) {
    const Tile tile = picture.tiles[picture.cursor];
    if (tile == Tile::Flag) {
        return Reading::tr("Not dug: it has a flag.");
    }
    if (!isOpen(tile)) {
        return {};
    }
    int flags = 0;
    int covered = 0;
    for (const Cell cell : picture.tiles.around(picture.cursor)) {
        flags += picture.tiles[cell] == Tile::Flag ? 1 : 0;
        covered += isCovered(picture.tiles[cell]) ? 1 : 0;
    }
    return covered == flags
               ? Reading::tr("Nothing is left to dig round it.")
               : Reading::tr("Not dug: this %1 has %n flag(s) round it.", nullptr, flags)
                     .arg(static_cast<int>(tile));
}

} // namespace flagday::wording
