#include "core/catalog/games.h"
#include "core/catalog/verdict.h"
#include "core/sweeper/deal.h"
#include "core/sweeper/solver/design/compose.h"
#include "core/sweeper/solver/design/graded_deal.h"
#include "core/sweeper/solver/hints/walkthrough.h"
#include "core/sweeper/solver/odds.h"
#include "tests/support/suite.h"

namespace flagday::sweeper {

class GradedDealTest : public QObject {
    Q_OBJECT

    /// By the solver that explains, which is not the one that deals.
    static bool needsSeveralNumbersAndTheCount(const Board& board) {
        Budget budget(oddsSteps);
        const std::vector<Inference> steps = walkThrough(board, budget).steps;
        return std::ranges::count(steps, Inference::Kind::Cases, &Inference::kind) > 0 &&
               std::ranges::count(steps, Inference::Kind::MineCount, &Inference::kind) > 0;
    }

private slots:
    void everyLevelIsDealtInEveryGrade() {
        Random random(1);
        for (const catalog::Level& level : catalog::infoOf(GameId::Sweeper).levels) {
            for (const Deal deal : {Deal::Easy, Deal::Medium, Deal::Hard, Deal::Fiendish}) {
                const Cell start = level.size.cellAt(random.below(level.size.area()));
                const auto board = std::get<Board>(*catalog::deal(
                    {GameId::Sweeper, level.size, level.mines, deal}, start, random));
                QCOMPARE(catalog::gradeOf(board), catalog::gradeOfDeal(deal));
                QCOMPARE(board.mines(), level.mines);
                QCOMPARE(countNeighbours(board)[start], 0);
                QVERIFY(deal != Deal::Fiendish || needsSeveralNumbersAndTheCount(board));
            }
        }
    }

    void aDenseBoardIsDealtByMovingMines() {
        Random random(2);
        for (const Grade grade : allGrades) {
            Budget budget(verdictSteps);
            QCOMPARE(
                catalog::gradeOf(dealGraded(grade, {12, 10}, 38, {5, 5}, random, budget).value()),
                grade);
        }
    }

    void aGradeThatCannotBeIsRefused() {
        Random random(3);
        Budget budget(2'000'000);
        QVERIFY(!dealGraded(Grade::Hard, {4, 3}, 1, {0, 0}, random, budget));
    }

    void composingCallsNothingFiendishForOneCount() {
        Random random(4);
        int fiendish = 0;
        for (int round = 0; round < 30; ++round) {
            Budget budget(verdictSteps);
            const Composition composed =
                composeAt(Grade::Fiendish, dealRandom({6, 5}, 8, {}, random), budget).value();
            QVERIFY(composed.grade != Grade::Fiendish ||
                    needsSeveralNumbersAndTheCount(composed.board));
            fiendish += composed.grade == Grade::Fiendish ? 1 : 0;
        }
        QVERIFY(fiendish > 3);
    }
};

FLAGDAY_SUITE(GradedDealTest)

} // namespace flagday::sweeper

#include "graded_deal_test.moc"
