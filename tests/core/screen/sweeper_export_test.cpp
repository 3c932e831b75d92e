#include "tests/core/screen/atari_player.h"
#include "tests/core/screen/boards.h"
#include "tests/core/screen/pixels.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

namespace flagday::screen::testing {

class SweeperExportTest : public QObject {
    Q_OBJECT

    static Step anyStep(Random& random) { return {allDirections.at(random.below(4))}; }

    /// The nearest safe cell that is still shut; now and then, any cell close by.
    static Cell chooseTarget(const sweeper::Board& board, const Picture& picture, Random& random) {
        const auto distance = [&](Cell cell) {
            return std::abs(cell.x - picture.cursor.x) + std::abs(cell.y - picture.cursor.y);
        };
        if (random.below(3) == 0) {
            return {picture.cursor.x + random.between(-1, 1),
                    picture.cursor.y + random.between(-1, 1)};
        }
        std::optional<Cell> best;
        for (const Cell cell : picture.tiles.cells()) {
            if (board.ground[cell] == sweeper::Ground::Safe && !isOpen(picture.tiles[cell]) &&
                (!best || distance(cell) < distance(*best))) {
                best = cell;
            }
        }
        return best.value();
    }

    /// A walk to a cell, and there a tap or a hold with some pushes.
    static std::vector<Action> planTurn(const sweeper::Board& board, const Picture& picture,
                                        Random& random) {
        const Cell target = chooseTarget(board, picture, random);
        const int across = target.x - picture.cursor.x;
        const int down = target.y - picture.cursor.y;
        std::vector<Action> plan(std::abs(across),
                                 Step{across > 0 ? Direction::Right : Direction::Left});
        plan.insert(plan.end(), std::abs(down), Step{down > 0 ? Direction::Down : Direction::Up});
        plan.emplace_back(hold);
        for (int pushes = std::max(0, random.between(-5, 4)); pushes > 0; --pushes) {
            plan.emplace_back(anyStep(random));
        }
        plan.emplace_back(release);
        return plan;
    }

    /// Plays to the end, and stops early if `check` fails after any action.
    static bool playOut(TwinGame& game, const sweeper::Board& board, Random& random,
                        const std::function<bool()>& check) {
        bool good = check();
        while (good && game.open()) {
            for (const Action& action : planTurn(board, game.picture(), random)) {
                game.perform(action);
                good = good && check();
            }
        }
        return good;
    }

    static sweeper::Board oneMine(Cell start) {
        sweeper::Board board{Grid<sweeper::Ground>({30, 16}), start};
        board.ground[{29, 15}] = sweeper::Ground::Mine;
        return board;
    }

private slots:
    void playsHolesAndClues() {
        // The Atari's cursor crosses a hole step by step, where ours jumps it.
        TwinGame game(test::minedBoard("o._../.._*o/_...."), atari::Tv::Pal);
        QVERIFY(game.agrees());
        const auto tapAt = [&](std::initializer_list<Direction> way) {
            for (const Direction direction : way) {
                game.atari.perform(Step{direction});
                game.inputState.cursor = moved(game.inputState.cursor, direction);
            }
            game.perform(hold);
            game.perform(release);
            return game.agrees();
        };
        using enum Direction;
        QVERIFY(tapAt({Up}) && tapAt({Left}) && tapAt({Left}) && tapAt({Down}));
        QCOMPARE(test::rowsOf(game.picture()), "00 11/00 #1/ 01##");
        QVERIFY(tapAt({Down, Right}) && tapAt({Right}));
        QCOMPARE(game.rules->outcome(), Outcome::Won);
    }

    void followsTheRulesThroughRandomGames() {
        Random random(11);
        std::map<Outcome, int> endings;
        for (int index = 0; index < 250; ++index) {
            const Size size = randomSize(random, index % 25 == 0 ? Size{30, 16} : Size{6, 5});
            const sweeper::Board board = randomSweeperBoard(random, size);
            TwinGame game(board, bothTvs.at(index % 2));
            QVERIFY2(playOut(game, board, random, [&] { return game.agrees(); }),
                     qPrintable(QString::number(index)));
            ++endings[game.rules->outcome()];
            game.perform(anyStep(random));
            QVERIFY(game.agrees());
            game.playAgain();
            QVERIFY(game.agrees());
        }
        QVERIFY(endings[Outcome::Won] >= 30 && endings[Outcome::Lost] >= 30);
    }

    void looksLikeThePreviewAtEveryMove() {
        Random random(12);
        for (const atari::Tv tv : bothTvs) {
            const sweeper::Board board = randomSweeperBoard(random, {30, 16});
            TwinGame game(board, tv);
            Screen preview(tv);
            QVERIFY(playOut(game, board, random, [&] { return game.atari.looksLike(preview); }));
        }
    }

    void floodsTheLargestBoard() {
        for (const Cell start : {Cell{0, 0}, {15, 8}, {29, 0}}) {
            TwinGame game(oneMine(start), atari::Tv::Ntsc);
            game.perform(hold);
            game.perform(release);
            QCOMPARE(game.rules->outcome(), Outcome::Won);
            QVERIFY(game.agrees());
        }
    }

    void movesDiagonallyAndRepeatsUpToTheEdge() {
        TwinGame game(oneMine({3, 3}), atari::Tv::Pal);
        game.atari.machine().setJoystick({.down = true, .right = true});
        game.atari.wait(16);
        QCOMPARE(game.atari.picture().cursor, (Cell{4, 4}));
        game.atari.wait(14);
        QCOMPARE(game.atari.picture().cursor, (Cell{6, 6}));
        game.atari.wait(200);
        QCOMPARE(game.atari.picture().cursor, (Cell{29, 15}));
    }

    void stepsTheMarkerOnceForEachPush() {
        TwinGame game(oneMine({3, 3}), atari::Tv::Pal);
        game.perform(hold);
        game.atari.machine().setJoystick({.up = true, .button = true});
        game.atari.wait(40);
        game.atari.machine().setJoystick({.up = true, .left = true, .button = true});
        game.atari.wait(40);
        QCOMPARE(game.atari.picture().pointer, Pointer::Flag);
        QCOMPARE(game.atari.picture().cursor, (Cell{3, 3}));
    }

    void keepsAPushThatComesDuringAFlood() {
        TwinGame game(oneMine({3, 3}), atari::Tv::Ntsc);
        game.perform(hold);
        for (const atari::Joystick joystick : {atari::Joystick{}, {.right = true}, {}}) {
            game.atari.machine().setJoystick(joystick);
            game.atari.wait(2);
        }
        QCOMPARE(game.atari.read(symbol::idle), 0);
        game.atari.wait(30);
        QCOMPARE(game.atari.picture().cursor, (Cell{4, 3}));
    }
};

FLAGDAY_SUITE(SweeperExportTest)

} // namespace flagday::screen::testing

#include "sweeper_export_test.moc"
