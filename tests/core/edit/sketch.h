#pragma once

#include "core/base/random.h"
#include "core/edit/draft.h"

#include <QString>

/// Drafts for tests, as rows parted by slashes: `.` is blank, `#` filled, `_` a hole, `o` a clue
/// and `@` the start.
namespace flagday::edit::samples {

inline constexpr QStringView inkSymbols = u".#_o";

inline Draft sketched(const QString& sketch) {
    const QString symbols = QString(sketch).remove(u'/');
    const int height = static_cast<int>(sketch.count(u'/')) + 1;
    const Size size{static_cast<int>(symbols.size()) / height, height};
    Draft draft{Grid<Spot>(size)};
    for (const Cell cell : CellsOf(size)) {
        const QChar symbol = symbols[size.indexOf(cell)];
        draft.spots[cell].ink =
            symbol == u'@' ? Ink::Blank : static_cast<Ink>(inkSymbols.indexOf(symbol));
        draft.start = symbol == u'@' ? cell : draft.start;
    }
    return draft;
}

inline QString sketchOf(const Draft& draft) {
    QString sketch;
    for (const Cell cell : draft.spots.cells()) {
        sketch += cell.x == 0 && cell.y > 0 ? "/" : "";
        sketch += cell == draft.start ? u'@' : inkSymbols[static_cast<int>(draft.spots[cell].ink)];
    }
    return sketch;
}

inline Draft anyDraft(Random& random) {
    const Size size{random.between(2, 8), random.between(2, 8)};
    Draft draft{Grid<Spot>(size), {}, random.coin(), random.coin() ? "Title" : ""};
    const int tenthsFilled = random.between(0, 10);
    for (Spot& spot : draft.spots) {
        spot = {random.below(10) < tenthsFilled ? Ink::Filled : Ink::Blank, random.coin()};
    }
    if (random.below(4) > 0) {
        draft.start = size.cellAt(random.below(size.area()));
    }
    return draft;
}

} // namespace flagday::edit::samples
