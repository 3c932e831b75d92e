#include "core/atari/xex.h"
#include "core/rwb/rules.h"
#include "tests/core/screen/boards.h"
#include "tests/core/screen/disk_player.h"
#include "tests/support/suite.h"

#include <numeric>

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
    void creditsBothAuthorsAndStepsThroughTheChoices() {
        DiskPlayer atari{Disk()};
        QVERIFY(atari.text().startsWith(
            "BY VICTOR PARADA, 2023|play|LEVEL EASY, 10X8|BY HEIDI BRUMBAUGH, 1987|PLAY|SIZE 4X4|"
            "DEAL FAIR|NONE ON THIS DISK|"));
        atari.push(Down);
        atari.push(Left);
        QVERIFY(atari.text().contains("level hard, 18x11"));
        atari.push(Down, 2);
        atari.push(Left, 3);
        QVERIFY(atari.text().contains("size 32x32"));
        atari.press();
        QVERIFY(atari.text().contains("size 2x2"));
        atari.push(Down, 2);
        QVERIFY(atari.text().contains("scan a step every second"));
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
            menu.push(Down);
            menu.push(Right);
            menu.push(Up);
        }
    }

    void dealsFairBoardsThatCanBeWonAndThoseOf1987ThatMayNot() {
        DiskPlayer menu = menuForDeals();
        menu.push(Down, 2);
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

        menu.push(Down);
        menu.push(Left, 2);
        for (const int side : {2, 32, 31}) {
            menu.push(Up);
            forEachDeal(menu, side == 2 ? 40 : 3, [&](const DiskPlayer& dealt) {
                const rwb::Board board = dealt.rwbBoard();
                QCOMPARE(board.squares.width(), side);
                QVERIFY(rwb::isWinnable(board));
                QVERIFY(std::ranges::count(board.squares, rwb::Colour::Red, &rwb::Square::colour) >
                        0);
            });
            menu.push(Down);
            menu.push(Left);
        }

        menu.push(Down);
        menu.press();
        menu.push(Up, 2);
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

    void escapeLeavesSweeperAndAsksInRedWhiteAndBlue() {
        DiskPlayer atari{Disk()};
        atari.begin(GameId::Sweeper);
        atari.nudge({.escape = true});
        atari.push(Down, 2);
        QVERIFY(atari.text().contains("1987|play|"));
        atari.begin(GameId::Rwb);
        for (const Status status : {Status::Paused, Status::Playing}) {
            atari.nudge({.escape = true});
            atari.wait(30);
            QCOMPARE(atari.picture().header.status, status);
        }
        atari.machine().setJoystick({.up = true});
        atari.wait(5);
        const int moves = atari.picture().header.counter;
        atari.nudge({.up = true, .button = true});
        atari.wait(30);
        QCOMPARE(atari.picture().header.status, Status::Paused);
        QCOMPARE(atari.picture().header.counter, moves);
    }

    void playsAPackInOrderWithItsWords() {
        DiskPlayer atari(diskOf({{corner(), "First", "Zoë", "Go round."}, {corner(), "Second"}}));
        atari.push(Down, 5);
        QVERIFY(atari.text().contains("|play|PACK SET|BOARD 1/2 FIRST|"));
        atari.press();
        QVERIFY(atari.text().startsWith("set|BY OLA||HAVE FUN.||"));
        atari.press();
        QVERIFY(atari.text().startsWith("first|BY ZOE||GO ROUND.||"));
        atari.begin(GameId::Rwb);
        for (const Direction direction : {Right, Down, Left}) {
            atari.perform(Step{direction});
        }
        atari.returnToMenu();
        QVERIFY(atari.text().contains("|play|PACK SET|BOARD 2/2 SECOND|"));
        atari.push(Down, 2);
        atari.press();
        QVERIFY(atari.text().contains("|PLAY BEST TIME 0|PACK SET|board 1/2 first|"));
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
        menu.push(Down, 6);
        for (const auto& pack : packs) {
            for (int place = 0; const catalog::Puzzle& puzzle : pack) {
                DiskPlayer atari = menu;
                atari.push(Down);
                atari.push(Right, place++);
                atari.push(Up, 2);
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
        const auto program = atari::parseXex(disk.xex())->front();
        QVERIFY(program.address >= 0x2000 && program.address + program.bytes.size() <= 0x9C00);

        DiskPlayer atari(disk);
        atari.push(Down, 7);
        atari.push(Left);
        QVERIFY(atari.text().contains(QString("board %1/%1 long").arg(40 - leftOut.size())));
        atari.push(Up, 2);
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
        atari.pressWhen([&] { return atari.text().contains("|play|PACK"); });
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
