#include "core/catalog/entries/sweeper_tips.h"
#include "core/formats/read.h"
#include "core/sweeper/proof/proof_words.h"
#include "core/sweeper/solver/design/compose.h"
#include "core/sweeper/solver/design/fair_deal.h"
#include "core/sweeper/solver/hints/walkthrough.h"
#include "core/sweeper/solver/odds.h"
#include "tests/core/sweeper/solver/proof_checker.h"
#include "tests/core/sweeper/solver/samples.h"
#include "tests/support/suite.h"
#include "ui/wording/language.h"
#include "ui/wording/phrases.h"

namespace flagday::sweeper {

class ProofTest : public QObject {
    Q_OBJECT

    static Proof proofFor(const Question& question) {
        Budget budget(oddsSteps);
        return proofOf(findHint(question, budget)->steps);
    }

    static QStringList linesOf(const Proof& proof) {
        QStringList lines;
        for (int line = 0; line < std::ssize(proof); ++line) {
            lines << wording::describe(wordsOfLine(proof, line));
        }
        return lines;
    }

    struct Tally {
        int hard = 0;
        int hardAndShort = 0;
        std::set<ProofLine::Kind> kinds;
    };

    /// Checks every step of a board against what a player would see by then.
    static void checkWalk(const Board& board, Tally& tally) {
        Budget budget(oddsSteps);
        State state = openedState(board);
        std::set<Cell> known;
        for (const Inference& step : walkThrough(board, budget).steps) {
            if (step.kind == Inference::Kind::Guess) {
                return;
            }
            const std::string fault = reference::faultIn(step.proof, positionOf(state), known);
            QVERIFY2(fault.empty(),
                     qPrintable(fault.c_str() + ('\n' + linesOf(step.proof).join('\n'))));
            QCOMPARE(step.proof.back().cells, step.safe.empty() ? step.mines : step.safe);
            known.insert(step.mines.begin(), step.mines.end());
            for (const Cell cell : step.safe) {
                apply(state, {MoveKind::Dig, cell});
            }
            for (const ProofLine& line : step.proof) {
                tally.kinds.insert(line.kind);
            }
            tally.hard += step.kind >= Inference::Kind::Cases ? 1 : 0;
            tally.hardAndShort +=
                step.kind >= Inference::Kind::Cases && std::ssize(step.proof) <= shortProofLines
                    ? 1
                    : 0;
        }
        QCOMPARE(state.outcome, Outcome::Won);
    }

    wording::Language english_{"en"};

private slots:
    void fillsANumberWithTwoGroups() {
        QCOMPARE(linesOf(proofFor({samples::positionFrom("01H/12H/HHH", 2), {}, {{2, 2}}})),
                 QStringList(
                     {"This 1 puts 1 mine in A.", "This 1 puts 1 mine in B.",
                      "This 2 needs 2 mines. There are 2 in A and B. So its other tile is safe."}));
    }

    void boundsAGroupFromAboveAndFromBelow() {
        const Position position = samples::positionFrom("HHH/H1H/H4H/HHH", 4);
        QCOMPARE(linesOf(proofFor({position, {}, {{0, 3}}})),
                 QStringList({"This 1 needs 1 mine. So A holds at most 1 mine.",
                              "This 4 needs 4 mines. There is at most 1 in A. It has only 3 tiles "
                              "left outside A. So those tiles are mines."}));
        QCOMPARE(
            linesOf(proofFor({position})),
            QStringList(
                {"This 4 needs 4 mines. It has only 3 tiles left outside A. So A holds at least 1 "
                 "mine.",
                 "This 1 needs 1 mine. There is at least 1 in A. So its other tiles are safe."}));
    }

    void takesTheMineCountAsOneMoreGroup() {
        QCOMPARE(linesOf(proofFor({samples::positionFrom("1HH/HHH", 1)})),
                 QStringList({"This 1 puts 1 mine in A.",
                              "The whole board has 1 mine left to find. There "
                              "is 1 in A. So the other tiles are safe."}));
    }

    void theCheckerRefusesWhatDoesNotFollow() {
        const Position position = samples::positionFrom("01H/12H/HHH", 2);
        const Proof sound = proofFor({position, {}, {{2, 2}}});
        QCOMPARE(reference::faultIn(sound, position, {}), "");
        Proof gap = sound;
        gap.erase(gap.begin());
        QCOMPARE(reference::faultIn(gap, position, {}), "line 2 does not follow");
        Proof bold = sound;
        bold[0].cells.pop_back();
        QCOMPARE(reference::faultIn(bold, position, {}), "line 1 does not follow");
        QCOMPARE(reference::faultIn({sound[0]}, position, {}), "decides nothing");
    }

    void everyLineFollowsOnBoardsWithHolesAndClues() {
        Random random(1);
        Tally tally;
        for (int round = 0; round < 1000 && !QTest::currentTestFailed(); ++round) {
            Board board = samples::shaped({random.between(5, 9), random.between(5, 7)}, random);
            Budget budget(verdictSteps / 400);
            if (const auto composed = round % 2 == 0 ? spareClues(board, budget) : std::nullopt) {
                board = composed->board;
            }
            checkWalk(board, tally);
        }
        QVERIFY(tally.hard > 300);
        using enum ProofLine::Kind;
        QVERIFY(std::ranges::includes(tally.kinds, std::set{Number, MineCount, Suppose}));
    }

    void nineInTenHardStepsOfDenseBoardsAreShort() {
        Random random(2);
        Tally tally;
        for (int round = 0; round < 1500 && !QTest::currentTestFailed(); ++round) {
            checkWalk(dealRandom({10, 10}, random.between(20, 26),
                                 samples::anyCell({10, 10}, random), random),
                      tally);
        }
        QVERIFY(tally.hard > 200);
        QVERIFY(tally.hardAndShort * 10 >= tally.hard * 9);
    }

    void everyStepThatShipsIsSoundAndShort() {
        Tally tally;
        const auto pack = formats::readFile(FLAGDAY_SOURCE_DIR "/resources/packs/sweeper.flagday");
        const auto shapes = formats::readFile(FLAGDAY_SOURCE_DIR "/resources/packs/clues.flagday");
        for (const auto* contents : {&*pack, &*shapes}) {
            for (const catalog::Puzzle& puzzle : contents->puzzles) {
                checkWalk(std::get<Board>(puzzle.board), tally);
            }
        }
        QCOMPARE(tally.hardAndShort, tally.hard);
        QVERIFY(tally.kinds.contains(ProofLine::Kind::Relay));
    }

    void manyNumbersShareALineOfACount() {

        const Position row =
            samples::positionFrom("HHHHHHHHHHHHHHHHHHHHHHHHHHHH/H1HH1HH1HH1HH1HH1HH1HH1HH1HH", 9);
        const Proof counted = proofFor({row});
        QCOMPARE(reference::faultIn(counted, row, {}), "");
        QCOMPARE(linesOf(counted).front(),
                 "The ringed numbers share no tile. Add up what they still need: A holds 9 mines.");
        QCOMPARE(counted.size(), 2U);
    }

    void provesAnyCertainCellThatIsAskedFor() {
        Random random(3);
        int asked = 0;
        for (int round = 0; round < 150; ++round) {
            const Position position = samples::scattered({6, 5}, 8, 40, random);
            Budget budget(oddsSteps);
            const Grid<double> odds = *exactOdds(position, budget);
            for (const Cell cell : odds.cells()) {
                if (position.clues[cell] == hiddenClue && (odds[cell] == 0 || odds[cell] == 1)) {
                    const Proof proof = proofFor({position, {}, {cell}});
                    QCOMPARE(reference::faultIn(proof, position, {}), "");
                    QVERIFY(std::ranges::count(proof.back().cells, cell) == 1 &&
                            proof.back().provesMines() == (odds[cell] == 1));
                    ++asked;
                }
            }
        }
        QVERIFY(asked > 1000);
    }

    void aHintShowsWhereToLookThenEachLineAndNamesTheTileLast() {
        const std::vector<catalog::Tip> tips =
            catalog::tipsOn({samples::positionFrom("01H/12H/HHH", 2)}, false);
        QCOMPARE(tips.size(), 4U);
        QCOMPARE(wording::describe(tips[0].words), "Look at the ringed numbers.");
        QCOMPARE(tips[0].evidence.size(), 3U);
        for (std::size_t tip = 0; tip < 3; ++tip) {
            QCOMPARE(tips[tip].groups.size(), tip);
            QVERIFY(tips[tip].good.empty() && !tips[tip].move);
        }
        QCOMPARE(tips[3].groups.size(), 2U);
        QCOMPARE(tips[3].move, (Move{MoveKind::Dig, {2, 2}}));
    }

    void hintsInPlayStayShortForAPlayerWhoFlagsNothingUnasked() {
        Random random(4);
        for (int round = 0; round < 60; ++round) {
            Budget budget(dealSteps);
            State state = openedState(*dealFair({12, 12}, 29, {5, 5}, random, budget));
            while (state.outcome == Outcome::Open) {
                const std::vector<catalog::Tip> tips = catalog::tipsOn(questionOf(state), false);
                const Proof whole = proofFor(questionOf(state));
                QVERIFY(tips.size() <= whole.size() + 1);
                QVERIFY(std::ssize(whole) > shortProofLines ||
                        tips.back().move->kind == MoveKind::Dig);
                QVERIFY(apply(state, *tips.back().move) != Event::None);
            }
            QCOMPARE(state.outcome, Outcome::Won);
        }
    }
};

FLAGDAY_SUITE(ProofTest)

} // namespace flagday::sweeper

#include "proof_test.moc"
