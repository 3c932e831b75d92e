#include "core/base/random.h"
#include "core/play/round.h"
#include "core/sweeper/cursor.h"
#include "core/sweeper/game.h"
#include "core/sweeper/scan_order.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <set>

namespace flagday::sweeper {

/// The rules on boards with holes and clues.
class ShapesTest : public QObject {
    Q_OBJECT

    static std::unique_ptr<Game> gameOn(const char* rows, RuleSet rules = RuleSet::Modern) {
        return startGame(test::minedBoard(rows), rules);
    }
    static QString seen(const Game& game) { return test::rowsOf(game.picture({})); }

private slots:
    void cluesBeginOpenAndABlankOneOpensItsArea() {
        const auto game = gameOn("o._.o/.._*./_....");
        QCOMPARE(seen(*game), "00 #1/00 ##/ 01##");
        QCOMPARE(game->picture({}).header.counter, 4);
        QCOMPARE(game->stats().bbbv, 4);
        QVERIFY(!game->underWay());
        QCOMPARE(game->play({MoveKind::Dig, {3, 0}}), Event::Dug);
        QVERIFY(game->underWay());
        game->takeBack();
        QCOMPARE(seen(*game), "00 #1/00 ##/ 01##");
    }

    void aHoleTakesNoMoveAndIsNotNeededForAWin() {
        for (const RuleSet rules : {RuleSet::Modern, RuleSet::Atari}) {
            const auto game = gameOn("_.*/...", rules);
            for (const MoveKind kind :
                 {MoveKind::Dig, MoveKind::Flag, MoveKind::Question, MoveKind::Chord}) {
                QCOMPARE(game->play({kind, {0, 0}}), Event::None);
            }
            game->play({MoveKind::Dig, {0, 1}});
            QCOMPARE(game->play({MoveKind::Dig, {2, 1}}), Event::Won);
            QCOMPARE(seen(*game), " 1F/011");
        }
    }

    void theStartStaysMarkedBesideClues() {
        const auto game = gameOn("o.*.@/..*..");
        QCOMPARE(seen(*game), "02##@/02###");
        game->play({MoveKind::Dig, {3, 0}});
        QCOMPARE(seen(*game), "02#2@/02###");
    }

    void aPauseLeavesOnlyTheShape() {
        Round round(gameOn("_o*/...", RuleSet::Atari));
        QCOMPARE(test::rowsOf(round.picture({}, {})), " ##/###");
    }

    void theCursorJumpsHolesAndCannotPickOne() {
        const auto game = gameOn("...../*___./.....");
        InputState inputState{{0, 1}};
        game->interpret(Step{Direction::Right}, inputState);
        QCOMPARE(inputState.cursor, Cell(4, 1));
        game->interpret(PointAt{{2, 1}}, inputState);
        QCOMPARE(game->interpret(Act{Verb::Use, Cell{2, 1}}, inputState), Intent(Event::None));
        QCOMPARE(inputState.cursor, Cell(4, 1));
        QCOMPARE(game->firstCursor(), Cell(2, 0));
    }

    void theCursorReachesEveryCellOfAnyShape() {
        Random random(1);
        for (int round = 0; round < 500; ++round) {
            Board board{Grid<Ground>({random.between(2, 7), random.between(2, 7)}, Ground::Hole)};
            for (int cells = random.between(1, 20); cells > 0; --cells) {
                const Size size = board.ground.size();
                board.ground[size.cellAt(random.below(size.area()))] = Ground::Safe;
            }
            std::vector reached{firstCursorOn(board)};
            for (std::size_t step = 0; step < reached.size() * allDirections.size(); ++step) {
                const auto next =
                    stepFrom(reached[step / 4], allDirections[step % 4], board.ground);
                if (next && std::ranges::count(reached, *next) == 0) {
                    reached.push_back(*next);
                }
            }
            QCOMPARE(std::ranges::count(reached, Ground::Safe,
                                        [&](Cell cell) { return board.ground[cell]; }),
                     board.safeCells());
        }
    }

    void theScanPassesHolesAndKnowsWhatTheyProve() {
        const Picture picture = gameOn("o_../*_..")->picture({});
        std::set<Cell> offered;
        for (const Choice& stop : scanOrder(picture, {.skipProvenMines = true}, {})) {
            offered.insert(stop.cells.begin(), stop.cells.end());
        }
        QCOMPARE(offered, (std::set<Cell>{{2, 0}, {3, 0}, {2, 1}, {3, 1}}));
    }
};

FLAGDAY_SUITE(ShapesTest)

} // namespace flagday::sweeper

#include "shapes_test.moc"
