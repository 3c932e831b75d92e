#include "core/sweeper/solver/design/compose.h"
#include "core/sweeper/solver/hints/solve_path.h"
#include "tests/core/sweeper/solver/reference.h"
#include "tests/core/sweeper/solver/samples.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

namespace flagday::sweeper {

class ComposeTest : public QObject {
    Q_OBJECT

    static bool isClearedAt(Grade grade, const Board& board) {
        Budget budget(verdictSteps);
        const auto needed = tracePath(board, budget).grade();
        return needed && *needed <= grade;
    }

    /// How many of its clues, other than `kept`, the board could each do without.
    template <class Clears>
    static int spareIn(const Board& board, Clears clears, const std::vector<Cell>& kept = {}) {
        return static_cast<int>(std::ranges::count_if(board.clues, [&](Cell clue) {
            Board less = board;
            std::erase(less.clues, clue);
            return std::ranges::count(kept, clue) == 0 && canBegin(less) && clears(less);
        }));
    }

    static bool hasAllOf(const std::vector<Cell>& some, const std::vector<Cell>& all) {
        return std::ranges::all_of(some,
                                   [&](Cell cell) { return std::ranges::count(all, cell) == 1; });
    }

private slots:
    void addsOnlyCluesThatAreNeeded() {
        Random random(1);
        for (int round = 0; round < 60; ++round) {
            const Board board = samples::shaped({6, 5}, random);
            Budget budget(verdictSteps / 200);
            const Board clued = addClues(board, budget)->board;
            QCOMPARE(clued.ground, board.ground);
            QVERIFY(reference::clears(clued) && hasAllOf(board.clues, clued.clues));
            QVERIFY(clued.start != board.start ||
                    spareIn(clued, reference::clears, board.clues) == 0);
        }
    }

    void takesCluesAwayUntilNoneCanBeSpared() {
        Random random(2);
        for (int round = 0; round < 60; ++round) {
            Board board = samples::shaped({6, 5}, random);
            board.clues.clear();
            for (const Cell cell : board.ground.cells()) {
                if (board.ground[cell] == Ground::Safe) {
                    board.clues.push_back(cell);
                }
            }
            Budget budget(verdictSteps / 200);
            const Composition spared = *spareClues(board, budget);
            QVERIFY(spared.minimal && reference::clears(spared.board));
            QCOMPARE(spareIn(spared.board, reference::clears), 0);
        }
    }

    void makesAPuzzleOfAnyDrawingAndMostlyAtTheGradeAskedFor() {
        Random random(3);
        for (const Grade grade : allGrades) {
            int exact = 0;
            for (int round = 0; round < 12; ++round) {
                const Board board = samples::shaped({10, 8}, random);
                Budget budget(verdictSteps / 20);
                const Composition made = *composeAt(grade, board, budget);
                const auto clears = [grade](const Board& one) { return isClearedAt(grade, one); };
                QCOMPARE(made.board.ground, board.ground);
                QVERIFY(clears(made.board) && !cluesOpenAll(made.board));
                QCOMPARE(spareIn(made.board, clears), 0);
                exact += made.grade == grade ? 1 : 0;
            }
            QVERIFY2(exact >= 9, qPrintable(QString::number(exact)));
        }
    }

    void aDrawingThatOneClueOpensGetsAStartInstead() {
        for (const char* rows : {".../.../..*", "**/*."}) {
            Budget budget(verdictSteps);
            const Board made = composeAt(Grade::Easy, test::minedBoard(rows), budget)->board;
            QVERIFY(!cluesOpenAll(made) && reference::clears(made));
        }
    }

    void saysWhenItRanOutOfSteps() {
        Random random(4);
        const Board board = dealRandom({150, 150}, 5000, std::nullopt, random);
        Budget none(0);
        QVERIFY(!composeAt(Grade::Easy, board, none));
        Budget little(2'000'000);
        const Composition made = *composeAt(Grade::Easy, board, little);
        QVERIFY(!made.minimal && made.grade == Grade::Easy);
    }
};

FLAGDAY_SUITE(ComposeTest)

} // namespace flagday::sweeper

#include "compose_test.moc"
