#include "core/catalog/games.h"
#include "core/sweeper/solver/design/fair_deal.h"
#include "tests/core/sweeper/solver/reference.h"
#include "tests/core/sweeper/solver/samples.h"
#include "tests/support/suite.h"

#include <map>

namespace flagday::sweeper {

class FairDealTest : public QObject {
    Q_OBJECT

    static Board dealt(Size size, int mines, Cell start, Random& random) {
        return std::get<Board>(*catalog::deal({GameId::Sweeper, size, mines}, start, random));
    }

    static bool isFair(const Board& board, int mines, Cell start) {
        return board.mines() == mines && board.start == start &&
               board.ground[start] == Ground::Safe && countNeighbours(board)[start] == 0 &&
               reference::clears(board);
    }

private slots:
    void dealsBoardsThatAnotherSolverClears_data() {
        QTest::addColumn<int>("width");
        QTest::addColumn<int>("height");
        QTest::addColumn<int>("mines");
        QTest::addColumn<int>("boards");
        QTest::newRow("6x6, from every start") << 6 << 6 << 10 << 1008;
        QTest::newRow("beginner") << 9 << 9 << 10 << 81;
        QTest::newRow("intermediate") << 16 << 16 << 40 << 20;
        QTest::newRow("expert") << 30 << 16 << 99 << 10;
        QTest::newRow("dense") << 30 << 16 << 170 << 10;
        QTest::newRow("strip") << 3 << 60 << 30 << 3;
        QTest::newRow("big") << 100 << 100 << 2000 << 1;
    }
    void dealsBoardsThatAnotherSolverClears() {
        QFETCH(int, width);
        QFETCH(int, height);
        QFETCH(int, mines);
        QFETCH(int, boards);
        const Size size{width, height};
        Random random(1);
        for (int board = 0; board < boards; ++board) {
            const Cell start = size.cellAt(board * 37 % size.area());
            QVERIFY(isFair(dealt(size, mines, start, random), mines, start));
        }
    }

    void dealsTheBiggestBoard() {
        Random random(2);
        QCOMPARE(dealt({255, 255}, 13'400, {254, 0}, random).mines(), 13'400);
    }

    void dealsEveryFairLayoutEquallyOften() {
        const Size size{4, 4};
        const Cell start{0, 0};
        Random random(3);
        std::map<std::vector<Ground>, int> counts;
        for (int draw = 0; draw < 2000; ++draw) {
            if (const Board board = dealRandom(size, 2, start, random); reference::clears(board)) {
                counts[{board.ground.begin(), board.ground.end()}] = 0;
            }
        }
        const auto layouts = static_cast<int>(counts.size());
        for (int draw = 0; draw < layouts * 200; ++draw) {
            const Board board = dealt(size, 2, start, random);
            ++counts[{board.ground.begin(), board.ground.end()}];
        }
        QCOMPARE(std::ssize(counts), layouts);
        for (const auto& [layout, count] : counts) {
            QVERIFY(std::abs(count - 200) < 55);
        }
    }

    void keepsDenseBoardsCloseToUniformOnes() {
        Random random(4);
        samples::Drift drift;
        for (int board = 0; board < 60; ++board) {
            drift.add(dealt({30, 16}, 170, samples::anyCell({30, 16}, random), random), random);
        }
        QVERIFY(std::abs(drift.bbbv() - 1) < 0.08);
        QVERIFY(std::abs(drift.clumping() - 1) < 0.05);
        QVERIFY(drift.opening() < 1.6);
    }

    void givesAVerifiedBoardOrNoneWhenCrowded() {
        Random random(5);
        for (const auto& [side, mines] : {std::pair{16, 150}, {9, 60}, {9, 71}, {9, 72}, {4, 7}}) {
            Budget budget(dealSteps / 100);
            const auto board = dealFair({side, side}, mines, {2, 2}, random, budget);
            QVERIFY(board ? isFair(*board, mines, {2, 2}) : budget.exhausted());
        }
    }

    // One mine in a strip two cells wide is always a coin toss.
    void refusesWhereNoFairBoardExists() {
        Random random(6);
        Budget budget(dealSteps / 100);
        QVERIFY(!dealFair({2, 6}, 1, {0, 0}, random, budget));
    }

    void canBeStopped() {
        std::stop_source source;
        source.request_stop();
        Random random(7);
        const auto board =
            catalog::deal({GameId::Sweeper, {30, 16}, 99}, {}, random, {source.get_token()});
        QCOMPARE(board.error().code, catalog::DealError::Code::NoFairBoard);
    }

    void dealsTheSameBoardsEverywhere() {
        Random random(1987);
        QCOMPARE(dealt({9, 5}, 9, {4, 2}, random),
                 samples::boardOf("*.....*../*.*...*../*......../.**....../.*.......", Cell{4, 2}));
        QCOMPARE(dealt({9, 5}, 18, {4, 2}, random),
                 samples::boardOf("**.*.*..*/**.....*./*......*./**......*/..*.***.*", Cell{4, 2}));
    }
};

FLAGDAY_SUITE(FairDealTest)

} // namespace flagday::sweeper

#include "deal_test.moc"
