#include "core/catalog/games.h"
#include "core/play/round.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

namespace flagday::test {

using namespace std::chrono_literals;

class RoundTest : public QObject {
    Q_OBJECT

    static constexpr Move undo{MoveKind::Undo};
    static constexpr Move redo{MoveKind::Redo};
    static constexpr Move safeDig{MoveKind::Dig, {1, 0}};
    static constexpr Move fatalDig{MoveKind::Dig, {0, 0}};

    static std::unique_ptr<Game> mined(RuleSet rules = RuleSet::Modern) {
        return catalog::startGame(minedBoard("*./.."), rules);
    }

    static Round shownAt(Millis now, std::unique_ptr<Game> game = mined()) {
        Round round(std::move(game));
        round.setPaused(false, now);
        return round;
    }

    static Move anyMove(const Round& round, Random& random) {
        const Picture picture = round.game().picture({});
        const Size size = picture.tiles.size();
        const Cell cell = picture.game == GameId::Rwb
                              ? moved(picture.cursor, allDirections[random.below(4)])
                              : size.cellAt(random.below(size.area()));
        return {static_cast<MoveKind>(random.between(0, static_cast<int>(MoveKind::GiveUp))), cell};
    }

    /// Calls `check` after each of many random moves, in both games under all their terms.
    template <class Check> static void playAtRandom(const Check& check) {
        Random random(1);
        for (int game = 0; game < 80 && !QTest::currentTestFailed(); ++game) {
            const auto rules = static_cast<RuleSet>(game / 2 % 2);
            const catalog::Board board = *catalog::deal(
                {static_cast<GameId>(game % 2), {6, 5}, 4, static_cast<Deal>(game / 4 % 2), rules},
                std::nullopt, random);
            Round round = shownAt(0s, catalog::startGame(board, rules));
            for (Millis now = 0s; now < 20s; now += Millis(random.below(300))) {
                const Picture before = round.game().picture({});
                const Move move = anyMove(round, random);
                const Event event = round.play(move, now);
                check(round, catalog::startGame(board, rules), before, event, now);
            }
        }
    }

private slots:
    void theModernClockStartsAtTheFirstDig() {
        Round round = shownAt(1s);
        round.play({MoveKind::Flag, {0, 0}}, 2s);
        round.countScanStep();
        QCOMPARE(round.elapsed(5s), 0s);
        round.play(safeDig, 5s);
        round.countScanStep();
        QCOMPARE(round.elapsed(6234ms), 1234ms);
        QCOMPARE(round.history(7s).scanSteps, 1);
        QCOMPARE(round.picture({}, 1505s).header.seconds, 1500);
    }

    void theAtariClockStartsWhenTheBoardIsShown() {
        QCOMPARE(shownAt(1s, mined(RuleSet::Atari)).elapsed(3s), 2s);
    }

    void theRwbClockStartsAtTheFirstTryAndStopsAtTheWin() {
        Round round = shownAt(0s, catalog::startGame(rwbBoard("@r/bb"), RuleSet::Modern));
        round.play({MoveKind::Try, {-1, 0}}, 1s);
        QCOMPARE(round.play({MoveKind::Try, {0, 1}}, 2s), Event::Bumped);
        QCOMPARE(round.play({MoveKind::Try, {1, 0}}, 5s), Event::Won);
        QCOMPARE(round.elapsed(1h), 3s);
        QCOMPARE(round.moves().size(), 2U);
    }

    void aPauseStopsTheClockHidesTheBoardAndRefusesMoves() {
        Round round = shownAt(0s);
        round.play(safeDig, 0s);
        round.setPaused(true, 2s);
        round.countScanStep();
        QCOMPARE(round.play(fatalDig, 3s), Event::None);
        const Picture picture = round.picture({.cursor = {1, 1}}, 9s);
        QCOMPARE(rowsOf(picture), "##/##");
        QVERIFY(picture.header.status == Status::Paused && picture.pointer == Pointer::None);
        round.setPaused(false, 10s);
        QCOMPARE(round.history(11s), History({{{0s, safeDig}}, 3s}));
    }

    void losingFocusBeforeTheFirstDigChangesNothing() {
        Round round = shownAt(0s);
        const Picture before = round.picture({}, 0s);
        round.setPaused(true, 1s);
        QCOMPARE(round.picture({}, 2s), before);
        round.setPaused(false, 3s);
        QVERIFY(!round.ticking());
    }

    void undoingALossGoesOnAssistedForGood() {
        Round round = shownAt(0s);
        QCOMPARE(round.play(undo, 0s), Event::None);
        QVERIFY(!round.assisted());
        round.play(safeDig, 0s);
        round.play(fatalDig, 1s);
        QCOMPARE(round.play(undo, 9s), Event::Undone);
        QCOMPARE(round.play(redo, 10s), Event::Redone);
        QVERIFY(round.assisted() && round.outcome() == Outcome::Lost);
        QCOMPARE(round.elapsed(1h), 2s);
        round.play(undo, 1h);
        round.play({MoveKind::Dig, {1, 1}}, 1h);
        QVERIFY(!round.canRedo());
    }

    void givingUpIsALoss() {
        Round round = shownAt(0s);
        QCOMPARE(round.play({MoveKind::GiveUp}, 1s), Event::GaveUp);
        QCOMPARE(round.outcome(), Outcome::Lost);
        QCOMPARE(round.play({MoveKind::GiveUp}, 1s), Event::None);
    }

    void undoingAnEarlyGivingUpLeavesTheClockWaiting() {
        Round round = shownAt(0s);
        round.play({MoveKind::GiveUp}, 1s);
        round.play(undo, 2s);
        QVERIFY(!round.ticking());
    }

    void restoringNamesTheFirstIllegalMove() {
        const Move second{MoveKind::Dig, {1, 1}};
        for (const History& history : {History{{{0s, safeDig}, {1s, safeDig}}, 1s},
                                       History{{{0s, fatalDig}, {0s, safeDig}}, 0s},
                                       History{{{2s, safeDig}, {1s, second}}, 2s},
                                       History{{{0s, safeDig}, {3s, second}}, 2s},
                                       History{{{0s, safeDig}, {1s, redo}}, 1s}}) {
            QCOMPARE(Round::restore(mined(), history).error().index, 1U);
        }
    }

    void aRecordCannotHideAnUndo() {
        QVERIFY(Round::restore(mined(), {{{0s, safeDig}, {1s, undo}}, 1s, false})->assisted());
    }

    void undoAndRedoRestoreTheBoard() {
        playAtRandom(
            [](Round& round, auto /*fresh*/, const Picture& before, Event event, Millis now) {
                const Picture after = round.game().picture({});
                if (event == Event::None) {
                    QCOMPARE(after, before);
                } else if (event != Event::Undone) {
                    round.play(undo, now);
                    QCOMPARE(round.game().picture({}), before);
                    round.play(redo, now);
                    QCOMPARE(round.game().picture({}), after);
                }
            });
    }

    void aRoundIsWhatItsStandingMovesMake() {
        playAtRandom(
            [](Round& round, auto fresh, const Picture& /*before*/, Event /*event*/, Millis now) {
                Round direct = shownAt(now, std::move(fresh));
                for (const Move move : round.movesInForce()) {
                    QVERIFY(direct.play(move, now) != Event::None);
                }
                QCOMPARE(round.game().picture({}), direct.game().picture({}));
                QCOMPARE(round.game().stats().moves, direct.game().stats().moves);
                QCOMPARE(round.game().underWay(), direct.game().underWay());
            });
    }

    void aFirstDigOnAMineStartsTheGame() {
        Round round = shownAt(0s);
        round.play(fatalDig, 0s);
        QVERIFY(round.game().underWay());
        round.play(undo, 1s);
        QVERIFY(!round.game().underWay() && round.ticking());
    }

    void endlessUndoneFloodsStillRestoreAndWhatStandsIsChecked() {
        sweeper::Board board{Grid<sweeper::Ground>({255, 255})};
        board.ground[{0, 0}] = sweeper::Ground::Mine;
        board.ground[{2, 0}] = sweeper::Ground::Mine;
        History history;
        for (int flood = 0; flood < 5000; ++flood) {
            history.moves.push_back({0s, {MoveKind::Dig, {flood % 255, 9}}});
            history.moves.push_back({0s, undo});
        }
        history.moves.push_back({0s, redo});
        const auto round = Round::restore(catalog::startGame(board, RuleSet::Modern), history);
        QCOMPARE(round->picture({}, 0s).header.status, Status::Paused);
        QCOMPARE(round->game().picture({}).header.counter, 1);

        history.moves.push_back({0s, {MoveKind::Flag, {9, 9}}});
        history.moves.push_back({0s, {MoveKind::Flag, {0, 0}}});
        QCOMPARE(Round::restore(catalog::startGame(board, RuleSet::Modern), history).error().index,
                 10'001U);
    }

    void aRecordReplaysToTheSameState() {
        playAtRandom(
            [](Round& round, auto fresh, const Picture& /*before*/, Event /*event*/, Millis now) {
                auto again = Round::restore(std::move(fresh), round.history(now));
                QVERIFY(again);
                again->setPaused(false, now);
                QCOMPARE(again->picture({}, now + 5s), round.picture({}, now + 5s));
                QCOMPARE(again->history(now + 5s), round.history(now + 5s));
                QCOMPARE(again->canRedo(), round.canRedo());
            });
    }
};

FLAGDAY_SUITE(RoundTest)

} // namespace flagday::test

#include "round_test.moc"
