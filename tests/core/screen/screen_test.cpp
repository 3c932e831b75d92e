#include "tests/core/screen/boards.h"
#include "tests/core/screen/pixels.h"
#include "tests/support/suite.h"

namespace flagday::screen::testing {

class ScreenTest : public QObject {
    Q_OBJECT

    static std::array<Picture, 2> bothGames() {
        return {plainPicture(GameId::Rwb, {8, 8}, Tile::White),
                plainPicture(GameId::Sweeper, {10, 8}, Tile::Covered)};
    }

    /// Reads the digits of the header, with a space for anything else.
    static QString digitsOf(const Screen& screen) {
        const QStringList tops{
            ".#####. ##...## ##...## ##...##", "...##.. .####..",
            "######. .....## .....## .#####.", "######. .....## .....## ..####.",
            "##..##. ##..##. ##..##. ##..##.", "####### ##..... ##..... ######.",
            ".#####. ##..... ##..... ######.", "####### .....## ....##. ...##..",
            ".#####. ##...## ##...## .#####.", ".#####. ##...## ##...## .######"};
        QString text;
        for (int column = 0; column < 20; ++column) {
            const QString art = artOf(screen.frame(), {8 + 16 * column, 8 + inset, 16, 16});
            const auto digit =
                std::ranges::find_if(tops, [&](const QString& top) { return art.startsWith(top); });
            text += digit == tops.end() ? QString(" ") : QString::number(digit - tops.begin());
        }
        return text;
    }

private slots:
    void showsTheCounterAndATimerThatStopsAt999() {
        Screen screen(atari::Tv::Ntsc);
        for (Picture picture : bothGames()) {
            const auto header = [&](int counter, int seconds) {
                picture.header = {.counter = counter, .seconds = seconds};
                screen.show(picture);
                return digitsOf(screen);
            };
            QCOMPARE(header(0, 0), " 0              000 ");
            QCOMPARE(header(65024, 78), " 65024          078 ");
            QCOMPARE(header(130, 999), " 130            999 ");
            QCOMPARE(header(100'000, 1000), " 65535          999 ");
        }
    }

    void putsSweepersEndingInTheCountersPlace() {
        Screen screen(atari::Tv::Ntsc);
        Picture picture = bothGames()[1];
        picture.header = {.counter = 57, .status = Status::Lost, .seconds = 12};
        screen.show(picture);
        QCOMPARE(digitsOf(screen), "                012 ");
        QVERIFY(coloursOf(pixelsOf(screen.frame(), {24, 8 + inset, 64, 16})).size() == 2);
    }

    void keepsWithinWhatAnNtscSetShowsWhereTheBoardAllows() {
        for (const Picture& picture : {plainPicture(GameId::Rwb, {26, 26}, Tile::White),
                                       plainPicture(GameId::Sweeper, {14, 9}, Tile::Covered)}) {
            Screen screen(atari::Tv::Ntsc);
            screen.show(picture);
            // The smiley stands a row taller than the letters.
            for (const Rect cropped :
                 {Rect{0, 0, atari::Frame::width, 30 - atari::firstPictureLine},
                  {0, 224 - atari::firstPictureLine, atari::Frame::width, 24}}) {
                QCOMPARE(coloursOf(pixelsOf(screen.frame(), cropped)).size(), 1U);
            }
        }
    }

    void showsEachStatusAndFaceDifferently() {
        Screen screen(atari::Tv::Pal);
        for (Picture picture : bothGames()) {
            std::set<Pixels> headers;
            for (const Cell pair : CellsOf({5, 4})) {
                picture.header.status = static_cast<Status>(pair.x);
                picture.header.face = static_cast<Face>(pair.y);
                screen.show(picture);
                headers.insert(pixelsOf(screen.frame(), insetHeader));
            }
            QCOMPARE(headers.size(), 20U);
        }
    }

    void cyclesTheHeaderOnceTheGameIsOver() {
        Screen screen(atari::Tv::Pal);
        for (Picture picture : bothGames()) {
            screen.show(picture, 0);
            QCOMPARE(screen.show(picture, 1), 0);
            picture.header.status = Status::Won;
            std::set<Pixels> headers;
            std::set<Pixels> tiles;
            for (int phase = 0; phase < 20; ++phase) {
                screen.show(picture, phase);
                headers.insert(pixelsOf(screen.frame(), insetHeader));
                tiles.insert(pixelsOf(screen, {0, 0}));
            }
            QCOMPARE(headers.size(), 16U);
            QCOMPARE(tiles.size(), 1U);
        }
    }

    void emulatesOnlyWhatHasChanged() {
        Screen screen(atari::Tv::Pal);
        for (Picture picture : bothGames()) {
            QVERIFY(screen.show(picture) > 0);
            QCOMPARE(screen.show(picture), 0);
            picture.header.flagsLeft = 3;
            QCOMPARE(screen.show(picture), 0);
            picture.header.seconds = 1;
            QCOMPARE(screen.show(picture), 1);
            screen.setExperiment({.playerDma = false});
            QCOMPARE(screen.show(picture), 1);
            screen.setExperiment({});
        }
    }

    /// However near the drawing comes to the beam, the frame is the one that would stay on screen.
    void neverReturnsAHalfDrawnFrame() {
        Random random(7);
        for (const atari::Tv tv : bothTvs) {
            Screen screen(tv);
            for (Picture picture : bothGames()) {
                const int firstTile = static_cast<int>(picture.tiles[{0, 0}]);
                for (int turn = 0; turn < 40; ++turn) {
                    for (int change = random.below(5); change > 0; --change) {
                        picture.tiles[{random.below(8), random.below(8)}] =
                            static_cast<Tile>(firstTile + random.below(3));
                    }
                    picture.header.counter = random.below(60'000);
                    screen.show(picture);
                    const atari::Frame first = screen.frame();
                    screen.redraw();
                    QVERIFY(first == screen.frame());
                }
            }
        }
    }

    void mapsPixelsAndCellsToEachOther() {
        Screen screen(atari::Tv::Pal);
        QVERIFY(!screen.cellAt(100, 100));
        QVERIFY(!screen.rectOf({0, 0}));
        for (const Picture& picture : bothGames()) {
            screen.show(picture);
            for (const Cell cell : picture.tiles.cells()) {
                const auto [x, y, width, height] = *screen.rectOf(cell);
                QCOMPARE(screen.cellAt(x, y), cell);
                QCOMPARE(screen.cellAt(x + width - 1, y + height - 1), cell);
            }
            const Rect first = *screen.rectOf({0, 0});
            QVERIFY(!screen.cellAt(first.x - 1, first.y));
            QVERIFY(!screen.cellAt(first.x, first.y - 1));
            QVERIFY(!screen.cellAt(first.x + picture.tiles.width() * first.width, first.y));
            QVERIFY(!screen.rectOf({0, 8}));
        }
    }

    void survivesAPictureThatNoGameWouldGive() {
        Screen screen(atari::Tv::Pal);
        for (const Picture& odd : {Picture{}, plainPicture(GameId::Rwb, {40, 40}, Tile::Flag),
                                   plainPicture(GameId::Sweeper, {300, 1}, Tile::Blue)}) {
            screen.show(odd);
            QVERIFY(!screen.machine().runFrame());
            QVERIFY(!coloursOf(pixelsOf(screen, {0, 0})).empty());
        }
    }
};

FLAGDAY_SUITE(ScreenTest)

} // namespace flagday::screen::testing

#include "screen_test.moc"
