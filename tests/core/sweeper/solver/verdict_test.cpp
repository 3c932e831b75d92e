#include "core/sweeper/solver/design/make_fair.h"
#include "core/sweeper/solver/verdict.h"
#include "tests/core/sweeper/solver/reference.h"
#include "tests/core/sweeper/solver/shared_data.h"

namespace flagday::sweeper {

class VerdictTest : public QObject {
    Q_OBJECT

    template <class Solver> static auto ask(Solver solver, const Board& board) {
        Budget budget(verdictSteps);
        return solver(board, budget);
    }

    static Board smallBoard(Random& random) {
        const Size size{random.between(2, 6), random.between(2, 5)};
        const int most = random.coin() ? size.area() - 1 : size.area() / 3;
        Board board = dealRandom(size, random.between(1, most), std::nullopt, random);
        while (!hasSafeStart(board)) {
            board.start = samples::anyCell(size, random);
        }
        return board;
    }

private slots:
    void agreesWithTheSharedBoards() {
        REQUIRE_SHARED();
        const auto boards = samples::judgedBoards();
        QVERIFY(!boards.empty());
        for (const auto& [file, board, noGuess] : boards) {
            QVERIFY2(ask(judge, board).noGuess == (noGuess ? NoGuess::Yes : NoGuess::No),
                     qPrintable(file));
        }
    }

    void agreesWithAnotherSolverEitherWay() {
        Random random(1);
        for (int round = 0; round < 2000; ++round) {
            const Board board =
                round % 4 == 0 ? dealRandom({8, 7}, 12, Cell{3, 3}, random) : smallBoard(random);
            QCOMPARE(ask(judge, board).noGuess,
                     reference::clears(board) ? NoGuess::Yes : NoGuess::No);
        }
    }

    void showsWhereLogicGetsStuck() {
        const Verdict verdict = ask(judge, samples::boardOf("....*/.....", Cell{0, 0}));
        QCOMPARE(verdict.noGuess, NoGuess::No);
        QCOMPARE(verdict.stuck, (std::vector<Cell>{{4, 0}, {4, 1}}));
        QCOMPARE(verdict.safeLeft, 1);

        const Verdict walled = ask(judge, samples::boardOf("..*.*/..*..", Cell{0, 0}));
        QCOMPARE(walled.stuck, (std::vector<Cell>{{3, 0}, {3, 1}}));
    }

    void isUndecidedWithoutASafeStartOrABudget() {
        QCOMPARE(ask(judge, samples::boardOf("...*/....", {})).noGuess, NoGuess::Undecided);
        QCOMPARE(ask(judge, samples::boardOf("...*/....", Cell{3, 0})).noGuess, NoGuess::Undecided);
        Budget none(0);
        QCOMPARE(judge(samples::boardOf("...*/....", Cell{0, 0}), none).noGuess,
                 NoGuess::Undecided);
    }

    void findsAStartExactlyWhenThereIsOne() {
        Random random(2);
        for (int round = 0; round < 500; ++round) {
            Board board = smallBoard(random);
            const StartSearch search = ask(findStart, board);
            bool exists = false;
            for (const Cell cell : board.ground.cells()) {
                board.start = cell;
                exists = exists || reference::clears(board);
            }
            QCOMPARE(search.noGuess, exists ? NoGuess::Yes : NoGuess::No);
            board.start = search.start;
            QVERIFY(hasSafeStart(board));
            QCOMPARE(reference::clears(board), exists);
        }
    }

    void mendsByMovingFewMines() {
        Random random(3);
        constexpr int boards = 20;
        std::size_t moved = 0;
        for (int round = 0; round < boards; ++round) {
            Board board = dealRandom({16, 16}, 52, Cell{8, 8}, random);
            const Mending mending = *ask(makeFair, board);
            QCOMPARE(mending.added.empty(), ask(judge, board).noGuess == NoGuess::Yes);
            QCOMPARE(mending.added.size(), mending.removed.size());
            for (std::size_t index = 0; index < mending.added.size(); ++index) {
                std::swap(board.ground[mending.added[index]], board.ground[mending.removed[index]]);
            }
            QCOMPARE(mending.board, board);
            QVERIFY(reference::clears(board));
            moved += mending.added.size();
        }
        QVERIFY(moved > 0 && moved < 2 * boards);
    }

    void mendsOddBoardsOrSaysThatItCannot() {
        Random random(4);
        int mended = 0;
        for (int round = 0; round < 200; ++round) {
            Board board = smallBoard(random);
            if (random.coin()) {
                board.start.reset();
            }
            Budget budget(verdictSteps / 500);
            if (const auto mending = makeFair(board, budget)) {
                QVERIFY(reference::clears(mending->board) && mending->board.mines() > 0);
                QVERIFY(!board.start || mending->board.start == board.start);
                ++mended;
            }
        }
        QVERIFY2(mended > 170, qPrintable(QString::number(mended)));
    }

    void changesTheMineCountOnlyWhenItMust() {
        Budget budget(verdictSteps / 100);
        const auto mending = makeFair(samples::boardOf("..*.*/..*..", Cell{0, 0}), budget);
        QCOMPARE(mending->board, samples::boardOf("..*../..*..", Cell{0, 0}));
    }
};

FLAGDAY_SUITE(VerdictTest)

} // namespace flagday::sweeper

#include "verdict_test.moc"
