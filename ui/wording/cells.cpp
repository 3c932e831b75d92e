#include "ui/wording/cells.h"

#include "core/catalog/words/cell_words.h"
#include "ui/wording/game_words.h"
#include "ui/wording/games.h"
#include "ui/wording/phrases.h"

#include <QCoreApplication>

namespace flagday::wording {
namespace {

struct Cells {
    Q_DECLARE_TR_FUNCTIONS(flagday::wording::Cells)
};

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
    return describe(Sentences{catalog::cellName(picture, cell)});
}

QString cellContent(const Picture& picture, Cell cell) {
    return describe(Sentences{catalog::cellContent(picture, cell)});
}

QString rowName(int row) {
    return describe(Sentences{catalog::rowName(row)});
}

QString columnName(int column) {
    return describe(Sentences{catalog::columnName(column)});
}

QString surroundings(const Picture& picture, Cell cell) {
    return describe(catalog::surroundings(picture, cell));
}

QString neighbours(const Picture& picture, Cell cell) {
    if (!catalog::infoOf(picture.game).hasFlags) {
        return surroundings(picture, cell);
    }
    QStringList parts;
    for (const Cell next : picture.tiles.around(cell)) {
        const Tile tile = picture.tiles[next];
        parts << bearing(cell, next)
                     .arg(isOpen(tile) ? QString::number(static_cast<int>(tile))
                                       : describe(Sentences{catalog::tileName(tile)}));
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
    return describe(Sentences{catalog::placeName(cell)});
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
    return describe(catalog::eventReport(picture, event));
}

} // namespace flagday::wording
