#include "core/atari/xex.h"
#include "core/rwb/rules.h"
#include "core/screen/lettering.h"
#include "tests/core/screen/boards.h"
#include "tests/core/screen/disk_player.h"
#include "tests/core/screen/pixels.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

#include <filesystem>
#include <numeric>

#include <QRegularExpression>

namespace flagday::screen::testing {

class DiskTest : public QObject {
    Q_OBJECT

    using enum Direction;

    /// It is won by a step to the right, one down and one to the left.
    static rwb::Board corner() {
        rwb::Board board{Grid<rwb::Square>({2, 2}, {rwb::Colour::Red, true}), {0, 0}};
        board.squares[board.player] = rwb::playersSquare;
        return board;
    }

    static sweeper::Board shaped(Random& random, Size size) {
        sweeper::Board board = randomSweeperBoard(random, size);
        board.start.reset();
        for (const Cell cell : board.ground.cells()) {
            if (board.ground[cell] == sweeper::Ground::Safe && random.below(5) == 0) {
                board.ground[cell] = sweeper::Ground::Hole;
            } else if (board.ground[cell] == sweeper::Ground::Safe && random.below(30) == 0) {
                board.clues.push_back(cell);
            }
        }
        return board;
    }

    static Disk diskOf(const std::vector<catalog::Puzzle>& puzzles) {
        Disk disk;
        catalog::addPack(disk, {"Set", "Ola", "Have fun."}, puzzles);
        return disk;
    }

    /// How far counts that should be equal are from it. Its mean is one less than their number.
    static double chiSquared(const Grid<int>& counts) {
        const double mean =
            std::accumulate(counts.begin(), counts.end(), 0.) / counts.size().area();
        return std::accumulate(counts.begin(), counts.end(), 0., [&](double sum, int count) {
            return sum + (count - mean) * (count - mean) / mean;
        });
    }

    /// Deals from the same menu at one moment after another.
    static void forEachDeal(DiskPlayer menu, int deals,
                            const std::function<void(DiskPlayer&)>& look) {
        for (; deals > 0; --deals) {
            menu.wait(1);
            DiskPlayer dealt = menu;
            dealt.press();
            while (dealt.read(symbol::skipTitle) == 1) {
                dealt.wait(1);
            }
            look(dealt);
        }
    }

    static DiskPlayer menuForDeals() {
        DiskPlayer menu{Disk()};
        // The menu clears it once the board is laid.
        menu.machine().memory()[symbol::skipTitle] = 1;
        return menu;
    }

private slots:
    void creditsBothAuthorsAndSetsTheLevelByUpAndDown() {
        DiskPlayer atari{Disk()};
        QVERIFY2(atari.text().startsWith(
                     "GAME <> SWEEPER|LEVEL ^\\ EASY, 10X8|play||BY VICTOR PARADA, 2023|"),
                 qPrintable(atari.text()));
        atari.push(Down);
        QVERIFY(atari.text().contains("HARD, 18X11"));
        atari.push(Right);
        QVERIFY(atari.text().startsWith(
            "GAME <> RED, WHITE AND BLUE|LEVEL ^\\ 4X4|play||BY HEIDI BRUMBAUGH, 1987|"));
        atari.push(Down, 3);
        QVERIFY(atari.text().contains(" 32X32|"));
        atari.push(Up);
        QVERIFY(atari.text().contains(" 2X2|"));
        atari.push(Right);
        QVERIFY(atari.text().contains("MAY HAVE NO WIN"));
        atari.push(Right);
        QVERIFY(atari.text().contains("HARD, 18X11"));
    }

    void drawsSweepersBoardAsItsLevelIsChosen() {
        DiskPlayer atari{Disk()};
        for (const auto [width, height] : {Size{10, 8}, {14, 9}, {18, 11}, {10, 8}}) {
            QCOMPARE(atari.text().split('|').count(QString(width, '`')), height);
            QCOMPARE(atari.text().count('`'), width * height);
            atari.push(Up);
        }
    }

    void takesTheConsoleKeysReturnAndTheCursorKeys() {
        using atari::Key;
        using Stick = atari::Joystick;
        for (const auto& [game, level, play] :
             {std::tuple(Stick{.select = true}, Stick{.option = true}, Stick{.start = true}),
              {{.key = Key::Right}, {.key = Key::Up}, {.key = Key::Return}}}) {
            DiskPlayer atari{Disk()};
            atari.nudge(game);
            atari.nudge(level, level.option ? 60 : 2);
            atari.nudge(play);
            atari.wait(40);
            QCOMPARE(atari.read(symbol::puzzleWidth), 5);
            atari.nudge(play);
            atari.wait(40);
            QCOMPARE(atari.read(symbol::boardWidth), 5);
            atari.nudge({.select = true}, 30);
            QVERIFY(atari.text().contains("BLUE|LEVEL ^\\ 5X5|play|"));
            atari.nudge({.key = Key::Down});
            QVERIFY(atari.text().contains(" 4X4|"));
            atari.nudge({.key = Key::Left});
            QVERIFY(atari.text().contains("SWEEPER"));
        }
    }

    void givesTheLitLineTheMostContrast() {
        for (const atari::Tv tv : bothTvs) {
            DiskPlayer atari(Disk(), tv);
            const auto contrastOfRow = [&](int row) {
                const Pixels pixels =
                    pixelsOf(atari.nextFrame(), {0, 43 + 11 * row, atari::Frame::width, 11});
                const std::set colours(pixels.begin(), pixels.end());
                return colours.size() == 2 ? contrastOf(tv, *colours.begin(), *colours.rbegin())
                                           : 0;
            };
            QVERIFY(contrastOfRow(0) > 7 && contrastOfRow(1) > 7);
            QVERIFY(contrastOfRow(2) > contrastOfRow(1));
        }
    }

    void dimsWhenIdleAndWakesWithoutActing() {
        DiskPlayer atari{Disk()};
        const auto brightest = [&] {
            return std::ranges::max(atari.nextFrame().pixels, {},
                                    [](int code) { return code % 16; }) %
                   16;
        };
        for (const bool inGame : {false, true}) {
            const QString menu = atari.text();
            const Cell cursor{atari.read(symbol::cursorX), atari.read(symbol::cursorY)};
            atari.machine().memory()[symbol::restFrames] = 0;
            atari.machine().memory()[symbol::restFrames + 1] = 0x7F;
            atari.wait(250);
            QCOMPARE(brightest(), 14);
            atari.wait(10);
            QCOMPARE(brightest(), 6);
            const int background = atari.nextFrame().at(0, 0);
            atari.wait(256);
            QVERIFY(atari.nextFrame().at(0, 0) != background);
            atari.nudge({.right = true}, 30);
            QCOMPARE(brightest(), 14);
            QVERIFY(inGame ? atari.picture().cursor == cursor : atari.text() == menu);
            if (!inGame) {
                atari.begin(GameId::Sweeper);
            }
        }
    }

    void noShippedNoteSpeaksOfStarsOrUndo() {
        int notes = 0;
        for (const auto& pack :
             std::filesystem::directory_iterator(FLAGDAY_SOURCE_DIR "/resources/packs")) {
            for (const QByteArray& line : test::readFile(pack.path()).split('\n')) {
                if (line.startsWith("note:")) {
                    QVERIFY2(!QString(line).toUpper().contains(
                                 QRegularExpression(R"(\bSTARS?\b|\bUNDO)")),
                             line);
                    ++notes;
                }
            }
        }
        QVERIFY(notes > 10);
    }

    void dealsSweeperEvenlyWithTheRightMinesAndNumbers() {
        DiskPlayer menu = menuForDeals();
        for (const auto& [size, mines] :
             {std::pair{Size{10, 8}, 10}, {{14, 9}, 20}, {{18, 11}, 40}}) {
            Grid<int> counts(size);
            forEachDeal(menu, 60, [&, mines = mines](const DiskPlayer& dealt) {
                const sweeper::Board board = dealt.sweeperBoard();
                QCOMPARE(std::ranges::count(board.ground, sweeper::Ground::Mine), mines);
                QVERIFY(dealt.puzzleCells() == atariBoardOf(board).cells);
                for (const Cell cell : board.ground.cells()) {
                    counts[cell] += board.ground[cell] == sweeper::Ground::Mine ? 1 : 0;
                }
            });
            QVERIFY(chiSquared(counts) < 1.3 * size.area());
            menu.push(Up);
        }
    }

    void dealsFairBoardsThatCanBeWonAndThoseOf1987ThatMayNot() {
        DiskPlayer menu = menuForDeals();
        menu.push(Right);
        Grid<int> starts({4, 4});
        Grid<int> reds({4, 4});
        forEachDeal(menu, 160, [&](const DiskPlayer& dealt) {
            const rwb::Board board = dealt.rwbBoard();
            QVERIFY(board.flip == rwb::FlipRule::All && rwb::isWinnable(board));
            QCOMPARE(std::ranges::count(board.squares, true, &rwb::Square::shown), 1);
            ++starts[board.player];
            for (const Cell cell : reds.cells()) {
                reds[cell] += board.squares[cell].colour == rwb::Colour::Red ? 1 : 0;
            }
        });
        QVERIFY(chiSquared(starts) < 38 && chiSquared(reds) < 25);

        menu.push(Down, 2);
        for (const int side : {2, 32, 31}) {
            forEachDeal(menu, side == 2 ? 40 : 3, [&](const DiskPlayer& dealt) {
                const rwb::Board board = dealt.rwbBoard();
                QCOMPARE(board.squares.width(), side);
                QVERIFY(rwb::isWinnable(board));
                QVERIFY(std::ranges::count(board.squares, rwb::Colour::Red, &rwb::Square::colour) >
                        0);
            });
            menu.push(Down);
        }
        menu.push(Right);
        int hopeless = 0;
        forEachDeal(menu, 5, [&](const DiskPlayer& dealt) {
            rwb::Board board = dealt.rwbBoard();
            QCOMPARE(std::exchange(board.flip, rwb::FlipRule::All), rwb::FlipRule::Shown);
            hopeless += rwb::isWinnable(board) ? 0 : 1;
        });
        QVERIFY(hopeless > 0);
    }

    void keepsTheBestTimeAndDealsAnew() {
        for (const atari::Tv tv : bothTvs) {
            DiskPlayer atari(Disk(), tv);
            std::set<int> times;
            Grid<std::uint8_t> last;
            for (const int dawdled : {1500, 0, 2500}) {
                atari.begin(GameId::Sweeper);
                QVERIFY(std::exchange(last, atari.puzzleCells()) != atari.puzzleCells());
                atari.wait(dawdled);
                atari.sweep();
                QCOMPARE(atari.picture().header.status, Status::Won);
                times.insert(atari.picture().header.seconds);
                atari.returnToMenu();
                QVERIFY(atari.text().contains(QString("|play best time %1|").arg(*times.begin())));
            }
        }
    }

    void escapeLeavesSweeperAndDealsAgainInRedWhiteAndBlue() {
        DiskPlayer atari{Disk()};
        atari.begin(GameId::Sweeper);
        atari.nudge({.key = atari::Key::Escape}, 10);
        atari.push(Right);
        atari.push(Up, 2);
        atari.begin(GameId::Rwb);
        for (int deal = 0; deal < 3; ++deal) {
            const auto last = atari.puzzleCells();
            atari.press();
            atari.nudge({.key = atari::Key::Escape});
            atari.wait(60);
            QVERIFY(atari.puzzleCells() != last && rwb::isWinnable(atari.rwbBoard()));
            QCOMPARE(last.size(), (Size{6, 6}));
            QVERIFY(atari.shows(TwinGame(atari.rwbBoard(), atari::Tv::Pal).picture()));
        }
        atari.machine().setJoystick({.up = true});
        atari.wait(5);
        const int moves = atari.picture().header.counter;
        atari.nudge({.up = true, .button = true});
        atari.wait(30);
        QCOMPARE(atari.picture().header.status, Status::Paused);
        QCOMPARE(atari.picture().header.counter, moves);
        const auto board = atari.puzzleCells();
        atari.nudge({.key = atari::Key::Escape}, 40);
        QVERIFY(atari.puzzleCells() == board && atari.picture().header.status != Status::Paused);
    }

    void escapeBeginsAPacksBoardAgainAndThenLeavesIt() {
        DiskPlayer atari(diskOf({{corner(), "First"}}));
        atari.push(Left);
        atari.begin(GameId::Rwb);
        const Picture first = atari.picture();
        atari.perform(Step{Right});
        atari.nudge({.key = atari::Key::Escape}, 40);
        QVERIFY(atari.shows(first));
        atari.nudge({.key = atari::Key::Escape}, 10);
        QVERIFY(atari.text().startsWith("GAME <> SET|"));
    }

    void playsAPackInOrderWithItsWords() {
        DiskPlayer atari(diskOf({{corner(), "First", "Zoë", "Go round."}, {corner(), "Second"}}));
        atari.push(Right, DiskPlayer::toFirstPack);
        QVERIFY(
            atari.text().startsWith("GAME <> SET|BOARD ^\\ 1/2 FIRST|play||BY ZOE||GO ROUND.|"));
        atari.press();
        QVERIFY(atari.text().startsWith("set|BY OLA||HAVE FUN.||"));
        atari.press();
        QVERIFY(atari.text().startsWith("first|BY ZOE||GO ROUND.||"));
        atari.begin(GameId::Rwb);
        for (const Direction direction : {Right, Down, Left}) {
            atari.perform(Step{direction});
        }
        atari.returnToMenu();
        QVERIFY(atari.text().contains(" 2/2 SECOND|play|"));
        atari.push(Up);
        QVERIFY(atari.text().contains(" 1/2 FIRST|play best time 0|"));
    }

    void unpacksEveryBoardOfEveryPackAsTheRulesHaveIt() {
        Random random(18);
        Disk disk;
        std::vector<std::vector<catalog::Puzzle>> packs(3);
        for (auto& pack : packs) {
            const std::string note(random.below(501), 'x');
            pack = {{shaped(random, randomSize(random, {30, 16})), "", "", note},
                    {randomRwbBoard(random, randomSize(random, {32, 32}))},
                    {shaped(random, {30, 16})}};
            QVERIFY(catalog::addPack(disk, {}, pack).empty());
        }
        DiskPlayer menu(disk);
        menu.push(Right, DiskPlayer::toFirstPack);
        for (const auto& pack : packs) {
            for (int place = 0; const catalog::Puzzle& puzzle : pack) {
                DiskPlayer atari = menu;
                atari.push(Up, place++);
                atari.begin(catalog::gameOf(puzzle.board));
                const TwinGame exported(puzzle.board, atari::Tv::Pal);
                QVERIFY(atari.shows(exported.picture()));
                const auto cells = atari.puzzleCells();
                for (int index = 0; const std::uint8_t cell : cells) {
                    QCOMPARE(cell, exported.atari.read(symbol::puzzleCells + index++));
                }
            }
            menu.push(Right);
        }
    }

    void saysWhichBoardsDoNotFitAndStaysBelowTheScreen() {
        Random random(2);
        std::vector<catalog::Puzzle> puzzles(
            40, {shaped(random, {30, 16}), "Long", "", std::string(500, 'x')});
        puzzles[1].board = shaped(random, {31, 16});
        Disk disk;
        const auto leftOut = catalog::addPack(disk, {}, puzzles);
        QVERIFY(leftOut.front().number == 2 && leftOut.front().tooLarge);
        QVERIFY(leftOut.back().number == 40 && !leftOut.back().tooLarge);
        const auto program = atari::parseXex(disk.xex())->at(2);
        QVERIFY(program.address >= 0x2000 && program.address + program.bytes.size() <= 0x9C00);
        QVERIFY(disk.atr()[17] * 128U >= program.bytes.size());

        DiskPlayer atari(disk);
        atari.push(Left);
        atari.push(Down);
        QVERIFY(atari.text().contains(QString(" %1/%1 LONG").arg(40 - leftOut.size())));
        atari.begin(GameId::Sweeper);
        QVERIFY(atari.shows(TwinGame(puzzles[0].board, atari::Tv::Pal).picture()));
    }

    void bootsTheSameProgramFromTheImage() {
        const Disk disk = diskOf({{corner(), "First"}});
        const Bytes image = disk.atr();
        QCOMPARE(image.size(), 92176U);
        QVERIFY(
            std::ranges::equal(std::span(image).first(7), Bytes{0x96, 2, 0x80, 0x16, 128, 0, 0}));
        // As the OS does: it reads the sectors that the first asks for, and calls their seventh
        // byte.
        const auto sectors = std::span(image).subspan(16, image[17] * 128U);
        const std::uint16_t address = atari::word(sectors[2], sectors[3]);
        const std::array segments{
            atari::Segment{address, {sectors.begin(), sectors.end()}},
            atari::Segment{0x02E0, {static_cast<std::uint8_t>(sectors[2] + 6), sectors[3]}}};
        DiskPlayer atari(disk);
        const QString menu = atari.text();
        QVERIFY(!atari.machine().load(atari::writeXex(segments)));
        atari.wait(20);
        QCOMPARE(atari.text(), menu);
    }

    void playsBothGamesWithTheButtonAlone() {
        sweeper::Board board{Grid<sweeper::Ground>({3, 3})};
        board.ground[{0, 0}] = sweeper::Ground::Mine;
        DiskPlayer atari(diskOf({{corner(), "First"}, {board, "Second"}}));
        atari.nudge({.button = true}, 110);
        for (int game = 0; game < DiskPlayer::toFirstPack; ++game) {
            atari.pressWhen([&] { return atari.text().startsWith("game"); });
        }
        atari.pressWhen(
            [&] { return atari.text().contains("FIRST|play|SCAN A STEP EVERY SECOND"); });
        atari.begin(GameId::Rwb);
        const auto takeStop = [&](int stop) {
            atari.pressWhen([&] { return atari.read(symbol::litStop) == stop; });
        };
        for (const int stop : {1, 2, 3}) {
            takeStop(stop);
        }
        atari.wait(30);
        QCOMPARE(atari.picture().header.status, Status::Won);
        atari.returnToMenu();

        atari.begin(GameId::Sweeper);
        for (const auto& [cell, stop] : {std::pair{Cell{0, 0}, 1}, {{2, 2}, 0}}) {
            atari.pressWhen([&, cell = cell] { return atari.picture().cursor.y == cell.y; });
            atari.pressWhen([&, cell = cell] { return atari.picture().cursor == cell; });
            takeStop(stop);
            QCOMPARE((atari.picture().tiles[{0, 0}]), Tile::Flag);
        }
        QCOMPARE(atari.picture().header.status, Status::Won);
    }
};

FLAGDAY_SUITE(DiskTest)

} // namespace flagday::screen::testing

#include "disk_test.moc"
