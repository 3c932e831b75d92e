#include "ui/wording/cells.h"

#include "ui/wording/game_words.h"
#include "ui/wording/games.h"

#include <QCoreApplication>

namespace flagday::wording {
namespace {

struct Cells {
    Q_DECLARE_TR_FUNCTIONS(flagday::wording::Cells)
};

/// Numbers are spelled out, so that they are not taken for a row or a column.
QString tileName(Tile tile) {
    switch (tile) {
    case Tile::Open0: return Cells::tr("no mines near");
    case Tile::Open1: return Cells::tr("one mine near");
    case Tile::Open2: return Cells::tr("two mines near");
    case Tile::Open3: return Cells::tr("three mines near");
    case Tile::Open4: return Cells::tr("four mines near");
    case Tile::Open5: return Cells::tr("five mines near");
    case Tile::Open6: return Cells::tr("six mines near");
    case Tile::Open7: return Cells::tr("seven mines near");
    case Tile::Open8: return Cells::tr("eight mines near");
    case Tile::Covered:
    case Tile::Pressed: return Cells::tr("covered");
    case Tile::Start: return Cells::tr("safe start");
    case Tile::Flag: return Cells::tr("flag");
    case Tile::Question: return Cells::tr("question mark");
    case Tile::Mine: return Cells::tr("mine");
    case Tile::Exploded: return Cells::tr("exploded mine");
    case Tile::WrongFlag: return Cells::tr("wrong flag");
    case Tile::Hole: return Cells::tr("hole");
    case Tile::White: return Cells::tr("white");
    case Tile::Red: return Cells::tr("red");
    case Tile::Blue: return Cells::tr("blue");
    }
    return {};
}

QString noteName(TileNote note) {
    switch (note) {
    case TileNote::None: break;
    case TileNote::MaybeMine: return Cells::tr("maybe a mine");
    case TileNote::MaybeSafe: return Cells::tr("maybe safe");
    case TileNote::Slipped: return Cells::tr("on a mine that was dug");
    case TileNote::Finished: return Cells::tr("finished");
    case TileNote::Broken: return Cells::tr("cannot be met");
    }
    return {};
}

/// The numbers round the cursor that its mark has broken.
QString brokenNumbers(const Picture& picture) {
    QStringList places;
    for (const Cell cell : picture.tiles.around(picture.cursor)) {
        if (picture.noteAt(cell) == TileNote::Broken) {
            places << placeName(cell);
        }
    }
    return places.isEmpty()
               ? QString()
               : ' ' + Cells::tr("That breaks the number at %1.").arg(places.join("; "));
}

QString heldMarkerName(Pointer pointer) {
    switch (pointer) {
    case Pointer::Broom: return Cells::tr("Holding the broom.");
    case Pointer::Flag: return Cells::tr("Holding a flag.");
    case Pointer::PlainTile: return Cells::tr("Holding a plain tile.");
    default: return {};
    }
}

/// With %1 for what is there.
QString bearing(Cell from, Cell to) {
    const std::array phrases{Cells::tr("up left %1"),
                             Cells::tr("up %1"),
                             Cells::tr("up right %1"),
                             Cells::tr("left %1"),
                             QString(),
                             Cells::tr("right %1"),
                             Cells::tr("down left %1"),
                             Cells::tr("down %1"),
                             Cells::tr("down right %1")};
    return phrases.at((to.y - from.y + 1) * 3 + to.x - from.x + 1);
}

} // namespace

QString cellName(const Picture& picture, Cell cell) {
    return placeName(cell) + ", " + cellContent(picture, cell);
}

QString cellContent(const Picture& picture, Cell cell) {
    const bool player = picture.pointer == Pointer::Player && cell == picture.cursor;
    const QString note = noteName(picture.noteAt(cell));
    return player ? Cells::tr("you are here")
                  : tileName(picture.tiles[cell]) + (note.isEmpty() ? note : ", " + note);
}

QString rowName(int row) {
    return Cells::tr("row %1").arg(row + 1);
}

QString columnName(int column) {
    return Cells::tr("column %1").arg(column + 1);
}

QString surroundings(const Picture& picture, Cell cell) {
    return wordsOf(picture.game).surroundings(picture, cell);
}

QString neighbours(const Picture& picture, Cell cell) {
    if (!catalog::infoOf(picture.game).hasFlags) {
        return surroundings(picture, cell);
    }
    QStringList parts;
    for (const Cell next : picture.tiles.around(cell)) {
        const Tile tile = picture.tiles[next];
        parts << bearing(cell, next)
                     .arg(isOpen(tile) ? QString::number(static_cast<int>(tile)) : tileName(tile));
    }
    return parts.join(", ") + '.';
}

QString numbersRound(const Picture& picture, Cell cell) {
    QStringList parts;
    for (const Cell next : picture.tiles.around(cell)) {
        if (const Tile tile = picture.tiles[next]; isOpen(tile)) {
            const auto covered = std::ranges::count_if(picture.tiles.around(next), [&](Cell other) {
                return isCovered(picture.tiles[other]);
            });
            //: A number, and how many covered tiles it touches.
            parts << bearing(cell, next)
                         .arg(Cells::tr("%1 among %2").arg(static_cast<int>(tile)).arg(covered));
        }
    }
    return parts.join(", ");
}

QString placeName(Cell cell) {
    return rowName(cell.y) + ", " + columnName(cell.x);
}

QString statusReport(const Picture& picture) {
    const Header& header = picture.header;
    const auto figure = [](const QString& name, auto value) {
        return Cells::tr("%1: %2.").arg(name).arg(value);
    };
    QStringList parts{figure(wordsOf(picture.game).counterName(), header.counter)};
    if (header.flagsLeft) {
        parts << figure(Cells::tr("Flags left"), *header.flagsLeft);
    } else if (header.bumps) {
        parts << figure(Cells::tr("Red in sight"), picture.tiles.count(Tile::Red))
              << figure(Cells::tr("White"), picture.tiles.count(Tile::White));
    }
    parts << figure(Cells::tr("Time"), clockTime(std::chrono::seconds(header.seconds)))
          << figure(sizeName(picture.tiles.size()), placeName(picture.cursor));
    return parts.join(' ');
}

QString slipNews() {
    return Cells::tr("That was a mine. It is flagged for you now, and you can play on.");
}

QString eventReport(const Picture& picture, Event event) {
    const QString here = cellContent(picture, picture.cursor);
    const int left = picture.header.counter;
    switch (event) {
    case Event::MarkerStepped: return heldMarkerName(picture.pointer);
    case Event::Bumped:
        return Cells::tr("Blocked by blue. %1").arg(surroundings(picture, picture.cursor));
    case Event::Flipped: return Cells::tr("Flipped. %1").arg(surroundings(picture, picture.cursor));
    case Event::Dug: return Cells::tr("Dug: %1. Safe tiles left: %2.").arg(here).arg(left);
    case Event::Flooded: return Cells::tr("An area opened. Safe tiles left: %1.").arg(left);
    case Event::Marked: return Cells::tr("Marked: %1.").arg(here) + brokenNumbers(picture);
    case Event::Slipped: return slipNews();
    case Event::Unmarked: return Cells::tr("Mark removed.");
    case Event::Undone: return Cells::tr("Move undone.");
    case Event::Redone: return Cells::tr("Move redone.");
    // The end of a game is told by its banner.
    default: return {};
    }
}

} // namespace flagday::wording
