#include "core/catalog/entries/sweeper_tips.h"
#include "core/sweeper/solver/design/fair_deal.h"
#include "core/sweeper/solver/hints/hint.h"
#include "core/sweeper/solver/hints/walkthrough.h"
#include "tests/core/sweeper/solver/shared_data.h"
#include "ui/wording/language.h"
#include "ui/wording/phrases.h"

#include <set>

namespace flagday::sweeper {

class HintTest : public QObject {
    Q_OBJECT

    using Kind = Inference::Kind;

    static Hint hintFor(const Position& position, const std::vector<Cell>& flags = {}) {
        Budget budget(oddsSteps);
        return *findHint({position, flags}, budget);
    }

    static QStringList told(const Position& position, const std::vector<Cell>& flags = {}) {
        const wording::Language english("en");
        QStringList sentences;
        for (const catalog::Tip& tip : catalog::tipsOn({position, flags}, false)) {
            sentences << wording::describe(tip.words);
        }
        return sentences;
    }

    /// Every claim is true, and every mine leaned on was proved earlier or is among `known`.
    static bool isSound(const std::vector<Inference>& steps, const Board& board,
                        std::set<Cell> known) {
        const auto isMine = [&](Cell cell) { return board.ground[cell] == Ground::Mine; };
        return std::ranges::all_of(steps, [&](const Inference& step) {
            const bool sound = std::ranges::none_of(step.numbers, isMine) &&
                               std::ranges::all_of(step.knownMines,
                                                   [&](Cell cell) {
                                                       return isMine(cell) && known.contains(cell);
                                                   }) &&
                               std::ranges::all_of(step.mines, isMine) &&
                               std::ranges::none_of(step.safe, isMine);
            known.insert(step.mines.begin(), step.mines.end());
            return sound;
        });
    }

    /// Follows hints until one is a guess or unsound, and now and then flags any cell at all.
    static Outcome followHints(const Board& board, Random& random) {
        State state(board, RuleSet::Modern);
        apply(state, {MoveKind::Dig, *board.start});
        while (state.outcome == Outcome::Open) {
            if (random.coin()) {
                apply(state, {MoveKind::Flag, samples::anyCell(state.covers.size(), random)});
            }
            std::vector<Cell> flags;
            for (const Cell cell : state.covers.cells()) {
                if (state.covers[cell] == Cover::Flag) {
                    flags.push_back(cell);
                }
            }
            const Hint hint = hintFor(positionOf(state), flags);
            if (!isSound(hint.steps, board, {flags.begin(), flags.end()})) {
                return Outcome::Lost;
            }
            if (hint.steps.back().kind == Kind::Guess) {
                break;
            }
            if (hint.flagged) {
                apply(state, {MoveKind::Unmark, *hint.dig});
            }
            if (apply(state, {MoveKind::Dig, *hint.dig}) == Event::None) {
                return Outcome::Lost;
            }
        }
        return state.outcome;
    }

private slots:
    void aQuestionThatPlayHasSettledAsksForAnyCellToDig() {
        // The 1 has its mine, which a slip has exposed, so the cells below are safe.
        Position position{Grid<std::int8_t>({3, 2}, hiddenClue), 2};
        position.clues[{0, 0}] = 1;
        position.clues[{1, 0}] = mineClue;
        for (const Cell settled : {Cell{0, 0}, Cell{1, 0}}) {
            const auto tips = catalog::tipsOn({position, {}, {settled}}, false);
            QVERIFY(tips.back().move == (Move{MoveKind::Dig, {0, 1}}));
        }
    }

    void explainsTheMinesThatItLeansOnUnlessTheyAreFlagged() {
        const Position position = samples::positionFrom("1H1H/111H", 1);
        const QString look = "Look at the ringed number.";
        const QString satisfied =
            "This 1 already touches its mine. So its other tiles are safe. Dig the green tiles.";
        QCOMPARE(
            told(position),
            QStringList(
                {"Look at the ringed numbers.",
                 "This 1 needs 1 mine. It touches only 1 covered tile. So that tile is a mine.",
                 satisfied}));
        QCOMPARE(told(position, {{1, 0}}), QStringList({look, satisfied}));
        QCOMPARE(hintFor(position, {{3, 0}}).dig, Cell(3, 1));
        QVERIFY(told(position, {{3, 0}, {3, 1}})
                    .back()
                    .endsWith("Your flag there is wrong: take it off, and dig."));
    }

    void offersTheSafestCellWhenNoneIsSafe() {
        const Hint hint = hintFor(samples::positionFrom("1HHHH/HHHHH", 2));
        QCOMPARE(hint.steps.back().guessChance, 1. / 6);
        QCOMPARE(hint.dig, Cell(4, 0));
    }

    void hasNothingToDigOnAClearBoardAndNamesAContradiction() {
        QCOMPARE(told(samples::positionFrom("1H/11", 1)),
                 QStringList{"No safe tile is left to dig."});
        Budget budget(oddsSteps);
        QCOMPARE(findHint({samples::positionFrom("1H1H/111H", 2)}, budget).error(),
                 Failure::Contradiction);
    }

    void findsASafeCellInEverySharedPositionThatHasOne() {
        REQUIRE_SHARED();
        for (const auto& row : test::readTable(test::sharedPath("mines/positions.tsv"))) {
            const Position position = samples::sharedPosition(row["name"]);
            Budget budget(oddsSteps);
            const Grid<double> odds = *exactOdds(position, budget);
            const Hint hint = hintFor(position);
            const Inference& last = hint.steps.back();
            QCOMPARE(last.kind == Kind::Guess, row["certain_safe"] == "0");
            QVERIFY(std::abs(odds[*hint.dig] - last.guessChance) < 1e-12);
            QVERIFY(!row["name"].contains("minecount") || countsMines(proofOf(hint.steps)));
        }
    }

    void namesOnlyTheNumbersThatAProofByCasesNeeds() {
        // The 4 has room for only two mines away from the 1s, so it takes the mine of each.
        // The 2 is linked to them, but adds nothing.
        const Hint hint =
            hintFor(samples::positionFrom("HHHHHHH/H1H4H1H/HHHHHHH/HHH2HHH/HHHHHHH", 10));
        QCOMPARE(hint.steps.size(), 1U);
        QCOMPARE(hint.steps[0].kind, Kind::Cases);
        QCOMPARE(hint.steps[0].numbers.size(), 3U);
        QCOMPARE(hint.steps[0].proof.size(), 3U);
    }

    void neverMisleadsAndClearsExactlyTheNoGuessBoards() {
        Random random(2);
        for (int game = 0; game < 2000; ++game) {
            const Size size{6, random.between(5, 7)};
            const Board board =
                dealRandom(size, random.between(4, 11), samples::anyCell(size, random), random);
            Budget budget(verdictSteps);
            const NoGuess noGuess = judge(board, budget).noGuess;
            QCOMPARE(followHints(board, random),
                     noGuess == NoGuess::Yes ? Outcome::Won : Outcome::Open);
            const Walkthrough walk = walkThrough(board, budget);
            QCOMPARE(walk.noGuess, noGuess);
            QVERIFY(isSound(walk.steps, board, {}));
        }
    }

    void clearsNoGuessDeals() {
        Random random(3);
        for (const int mines : {99, 99, 99, 170}) {
            Budget budget(dealSteps);
            QCOMPARE(followHints(*dealFair({30, 16}, mines, {5, 5}, random, budget), random),
                     Outcome::Won);
        }
    }

    // Among them is a board that a player reported as unsolvable.
    void clearsTheSmallNoGuessBoardsOfOtherPrograms() {
        REQUIRE_SHARED();
        Random random(4);
        for (const auto& [file, board, noGuess] : samples::judgedBoards()) {
            if (noGuess && board.ground.width() <= 16) {
                QVERIFY2(followHints(board, random) == Outcome::Won, qPrintable(file));
            }
        }
    }
};

FLAGDAY_SUITE(HintTest)

} // namespace flagday::sweeper

#include "hint_test.moc"
