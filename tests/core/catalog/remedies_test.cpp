#include "core/edit/transforms.h"
#include "tests/core/edit/sketch.h"
#include "tests/support/suite.h"
#include "ui/wording/verdicts.h"

namespace flagday::catalog {

/// How a Sweeper drawing is made fair, or into a puzzle.
class RemediesTest : public QObject {
    Q_OBJECT

    static constexpr GameId game = GameId::Sweeper;

    static bool isFair(const edit::Draft& draft) {
        return judge(game, draft, Effort::Thorough).fairness() == Fairness::Fair;
    }
    static QString minesIn(edit::Draft draft) {
        draft.start.reset();
        return edit::samples::sketchOf(draft).replace(u'o', u'.');
    }

private slots:
    void aHeartIsSavedWholeByAnotherStart() {
        const edit::Draft heart =
            edit::samples::sketched("@........../..###.###../.#########./.#########./..#######../"
                                    "...#####.../....###..../.....#...../...........");
        QVERIFY(!isFair(heart));
        const Proposal proposal = *makeFair(game, heart);
        QVERIFY(isFair(proposal.draft));
        QCOMPARE(minesIn(proposal.draft), minesIn(heart));
    }

    void triesAStartThenCluesThenMines() {
        const edit::Draft draft = edit::samples::sketched("#@../..../...#");
        const Proposal start = *makeFair(game, draft);
        QVERIFY(start.movesStart && start.changed.empty());
        const Proposal clues = *makeFair(game, draft, {}, start.next.value());
        QVERIFY(!clues.movesStart && clues.cluesAdded == 1);
        QCOMPARE(minesIn(clues.draft), minesIn(draft));
        QVERIFY(wording::describe(clues).startsWith("This adds 1 clue"));
        const Proposal mines = *makeFair(game, draft, {}, clues.next.value());
        QVERIFY(!mines.next && minesIn(mines.draft) != minesIn(draft));
        QVERIFY(isFair(start.draft) && isFair(clues.draft) && isFair(mines.draft));
    }

    void noDrawingNeedsItsMinesMoved() {
        Random random(1);
        for (int round = 0; round < 100; ++round) {
            edit::Draft draft = edit::samples::anyDraft(random);
            if (const auto proposal = makeFair(game, draft)) {
                QVERIFY(isFair(proposal->draft));
                QCOMPARE(minesIn(proposal->draft), minesIn(draft));
            } else {
                draft.start.reset();
                QVERIFY(!puzzleOf(game, draft));
            }
        }
    }

    void movedMinesKeepTheSymmetry() {
        Random random(2);
        int mended = 0;
        for (int round = 0; round < 25; ++round) {
            const auto symmetry = static_cast<edit::Symmetry>(1 + round % 5);
            edit::Draft draft = blankDraft({9, 9});
            for (const Cell cell : edit::withImages({{0, 0}}, symmetry, draft.size())) {
                draft.spots[cell].ink = edit::Ink::Hole;
            }
            draft = edit::randomlyFilled(draft, 20, symmetry, random);
            if (const auto proposal = makeFair(game, draft, {}, Remedy::Cells)) {
                QVERIFY(isFair(proposal->draft));
                QVERIFY(std::ranges::includes(edit::symmetriesOf(proposal->draft),
                                              edit::symmetriesOf(draft)));
                ++mended;
            }
        }
        QVERIFY2(mended > 22, qPrintable(QString::number(mended)));
    }

    void otherCluesAreNewAndFairEvenWhereOneChoiceIsBest() {
        const edit::Draft draft =
            edit::samples::sketched("....##./....###/..##..#/.....#./.....##/..#...#");
        std::vector seen{fewestClues(GameId::Sweeper, draft, Grade::Medium)->draft};
        while (seen.size() < 4) {
            const auto other = otherClues(GameId::Sweeper, draft, Grade::Medium, seen);
            QVERIFY(other && std::ranges::count(seen, other->draft) == 0);
            QCOMPARE(judge(GameId::Sweeper, other->draft, Effort::Quick).fairness(),
                     Fairness::Fair);
            seen.push_back(other->draft);
        }
    }

    void fewestCluesTakesABoardThatIsAllClues() {
        const edit::Draft draft = edit::samples::sketched("_o#oo/oooo#/o#ooo");
        QCOMPARE(puzzleOf(game, draft).error(), DraftFault::NothingToDig);
        const Proposal proposal = *fewestClues(game, draft, std::nullopt);
        QVERIFY(isFair(proposal.draft) && proposal.cluesRemoved > 6 && proposal.cluesAdded == 0);
        QCOMPARE(fewestClues(GameId::Rwb, edit::samples::sketched("@#/.."), Grade::Easy).error(),
                 NoProposal::NotFound);
    }

    void saysWhenTheGradeWasNotReached() {
        const Proposal proposal = *fewestClues(game, edit::samples::sketched("@#/__"), Grade::Hard);
        QCOMPARE(wording::describe(proposal),
                 "Nothing needs to change. The hardest that was found is Easy.");
    }

    void theVerdictGivesMinesGradeAndHardestStep() {
        const edit::Draft draft = edit::samples::sketched("@../..#/...");
        const QString words = wording::describe(judge(game, draft, Effort::Quick));
        QVERIFY2(words.contains("Grade: Medium. Hardest step: two numbers. It has 1 mine"),
                 qPrintable(words));
        QCOMPARE(gradeOf(puzzleOf(game, draft)->board), Grade::Medium);
        QVERIFY(!gradeOf(puzzleOf(GameId::Rwb, draft)->board));
        QVERIFY(!gradeOf(puzzleOf(game, edit::samples::sketched("@..#/...."))->board));
    }
};

FLAGDAY_SUITE(RemediesTest)

} // namespace flagday::catalog

#include "remedies_test.moc"
