#include "core/catalog/games.h"
#include "core/catalog/hint_solver.h"
#include "tests/core/edit/sketch.h"
#include "tests/support/suite.h"
#include "ui/wording/verdicts.h"

namespace flagday::catalog {

class VerdictTest : public QObject {
    Q_OBJECT

    static Verdict verdictOn(GameId game, const QString& sketch) {
        return judge(game, edit::samples::sketched(sketch), Effort::Quick);
    }

    /// So small that even a quick verdict on it is certain, and costs next to nothing.
    static edit::Draft smallDraft(Random& random) {
        edit::Draft draft = edit::samples::anyDraft(random);
        return draft.size().area() <= 16 ? draft : smallDraft(random);
    }

    static bool isFair(GameId game, const edit::Draft& draft) {
        return judge(game, draft, Effort::Quick).fairness() == Fairness::Fair;
    }

private slots:
    void givesParOrTheSquaresThatWouldMend() {
        edit::Draft shown = edit::samples::sketched("#.#/#.@");
        for (edit::Spot& spot : shown.spots) {
            spot.shown = true;
        }
        const Verdict fair = judge(GameId::Rwb, shown, Effort::Quick);
        QCOMPARE(wording::headline(fair), "Fair");
        QVERIFY(fair.par->moves == 3 && fair.par->kind == catalog::Par::Kind::Shortest &&
                !fair.mayImprove());
        QVERIFY(wording::describe(fair).contains("Par is 3"));

        const Verdict impossible = verdictOn(GameId::Rwb, "@#/#.");
        QCOMPARE(impossible.fairness(), Fairness::Unfair);
        QCOMPARE(impossible.cells, (std::vector<Cell>{{1, 0}, {0, 1}, {1, 1}}));
        QVERIFY(wording::describe(impossible).contains("colour of 1 of"));
    }

    void theParOfAHiddenBoardIsThePlayers() {
        Random random(3);
        const Puzzle puzzle{*deal({GameId::Rwb, {5, 4}}, {}, random)};
        const Verdict quick = judge(GameId::Rwb, draftOf(puzzle), Effort::Quick);
        QVERIFY(!quick.par && quick.mayImprove() && quick.fairness() == Fairness::Fair);
        const Verdict thorough = judge(GameId::Rwb, draftOf(puzzle), Effort::Thorough);
        QCOMPARE(thorough.par->moves, parOf(puzzle.board)->moves);
        QVERIFY(thorough.par->kind == Par::Kind::Blind && !thorough.mayImprove());
    }

    void neverCallsTheShownRuleFair() {
        edit::Draft draft = edit::samples::sketched("#.#/#.@");
        draft.onlyShownFlip = true;
        QCOMPARE(judge(GameId::Rwb, draft, Effort::Quick).finding, Finding::Spoilable);
        QCOMPARE(wording::describe(*makeFair(GameId::Rwb, draft)), "Hidden squares will flip too.");
    }

    void showsWhereLogicGetsStuck() {
        const Verdict coinToss = verdictOn(GameId::Sweeper, "@..#/....");
        QCOMPARE(coinToss.finding, Finding::NeedsGuess);
        QCOMPARE(coinToss.cells, (std::vector<Cell>{{3, 0}, {3, 1}}));
        QVERIFY(wording::describe(coinToss).contains("3BV is 2, with 1 opening"));
        QCOMPARE(verdictOn(GameId::Sweeper, "@../.../..#").fairness(), Fairness::Fair);
        QCOMPARE(verdictOn(GameId::Sweeper, ".../.../..#").finding, Finding::NeedsStart);
    }

    void anInvalidDraftSaysWhy() {
        const Verdict verdict = verdictOn(GameId::Sweeper, "@./..");
        QCOMPARE(verdict.fairness(), Fairness::Invalid);
        QCOMPARE(wording::describe(verdict), "The board needs at least one mine.");
        QCOMPARE(makeFair(GameId::Rwb, blankDraft({4, 4})).error(), NoProposal::NothingToWorkOn);
    }

    void whatIsMadeFairIsFair() {
        Random random(3);
        int mended = 0;
        for (int round = 0; round < 200; ++round) {
            const GameId game = games()[round % 2].id;
            const edit::Draft draft = smallDraft(random);
            const auto proposal = makeFair(game, draft);
            QVERIFY(proposal || !isFair(game, draft));
            if (proposal) {
                QVERIFY(isFair(game, proposal->draft));
                QCOMPARE(proposal->draft == draft, isFair(game, draft));
                QCOMPARE(proposal->draft.title, draft.title);
                mended += proposal->changed.empty() ? 0 : 1;
            }
        }
        QVERIFY(mended > 50);
    }

    void findsAStartExactlyWhenThereIsOne() {
        Random random(4);
        for (int round = 0; round < 300; ++round) {
            const GameId game = games()[round % 2].id;
            edit::Draft draft = smallDraft(random);
            draft.onlyShownFlip = false;
            const auto proposal = findStart(game, draft);
            QVERIFY(!proposal || (proposal->changed.empty() && isFair(game, proposal->draft)));
            bool exists = false;
            for (const Cell cell : draft.spots.cells()) {
                draft.start = cell;
                exists = exists || isFair(game, draft);
            }
            QCOMPARE(static_cast<bool>(proposal), exists);
        }
    }
};

FLAGDAY_SUITE(VerdictTest)

} // namespace flagday::catalog

#include "verdict_test.moc"
