#pragma once

#include "core/catalog/games.h"
#include "core/formats/grid/grid.h"
#include "core/formats/read.h"
#include "tests/support/suite.h"
#include "ui/wording/errors/format_errors.h"

namespace flagday::formats {

using Code = ReadError::Code;

/// The first board as `R@/BB`, or the refusal in words, so that a failed test shows either.
inline QString gridIn(const Read<Contents>& contents) {
    return contents ? writeGrid(contents->puzzles.front().board).trimmed().replace(u'\n', u'/')
                    : wording::describe(contents.error());
}

inline std::optional<Code> refusalOf(const QByteArray& bytes, const QString& name = {}) {
    const auto contents = read(bytes, name);
    return contents ? std::nullopt : std::optional(contents.error().code);
}

inline void addRefusalColumns() {
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<Code>("code");
    QTest::addColumn<Place>("place");
}

inline void addRefusal(const char* text, Code code, Place place = {}) {
    QTest::newRow(QByteArray(text).toPercentEncoding()) << QByteArray(text) << code << place;
}

inline void compareRefusal() {
    QFETCH(QByteArray, text);
    const auto contents = read(text);
    QVERIFY2(!contents, qPrintable(gridIn(contents)));
    QTEST(contents.error().code, "code");
    QTEST(contents.error().place, "place");
}

inline bool readsAs(const QByteArray& bytes, const catalog::Puzzle& puzzle) {
    const auto contents = read(bytes);
    return contents && contents->puzzles == std::vector{puzzle};
}

inline QByteArray fixture(const std::string& name) {
    return test::readFile(test::dataPath("formats/" + name));
}

inline sweeper::Board randomMines(Random& random, Size size) {
    sweeper::Board board{Grid<sweeper::Ground>(size)};
    const int density = random.between(1, 9);
    for (sweeper::Ground& ground : board.ground) {
        ground = random.below(10) < density ? sweeper::Ground::Mine : sweeper::Ground::Safe;
    }
    const int safe = random.below(size.area());
    board.ground[size.cellAt(safe)] = sweeper::Ground::Safe;
    board.ground[size.cellAt((safe + 1) % size.area())] = sweeper::Ground::Mine;
    board.start = random.coin() ? std::optional(size.cellAt(safe)) : std::nullopt;
    return board;
}

inline rwb::Board randomSquares(Random& random, Size size) {
    rwb::Board board{Grid<rwb::Square>(size), size.cellAt(random.below(size.area())),
                     random.coin() ? rwb::FlipRule::All : rwb::FlipRule::Shown};
    const int halvesShown = random.below(3);
    for (rwb::Square& square : board.squares) {
        square = {random.coin() ? rwb::Colour::Red : rwb::Colour::Blue,
                  random.below(2) < halvesShown};
    }
    board.squares[board.player] = rwb::playersSquare;
    return board;
}

inline catalog::Puzzle randomPuzzle(Random& random, int longestSide = rwb::maxSide) {
    const std::array labels{"",    "Stripes", "<b>x</b>", "../x", "a: b",   "Víctor 旗 🚩",
                            "---", "%1 %2",   "RRBB",     "FDY1", "shown:", "?b=1&m=0"};
    const auto label = [&] { return labels.at(random.below(labels.size())); };
    const Size size{random.between(2, longestSide), random.between(2, longestSide)};
    return {random.coin() ? catalog::Board(randomMines(random, size)) : randomSquares(random, size),
            label(), label()};
}

} // namespace flagday::formats
