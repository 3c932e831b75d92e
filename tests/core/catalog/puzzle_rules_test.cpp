#include "core/catalog/games.h"
#include "core/catalog/playback.h"
#include "core/catalog/review.h"
#include "core/formats/native/record_text.h"
#include "core/play/round.h"
#include "core/sweeper/rules.h"
#include "tests/support/boards.h"
#include "tests/support/paths.h"
#include "tests/support/seat.h"
#include "tests/support/suite.h"
#include "ui/wording/reviews.h"

namespace flagday::catalog {

class PuzzleRulesTest : public QObject {
    Q_OBJECT

    /// Once its start is dug, each corner at the foot needs one number.
    static Board corners() { return test::minedBoard("...@.../......./.*...*./*.....*"); }

    /// Plays moves as a replay writes them, with `;` between them. Undo and Redo are the buttons'.
    static Round played(const Board& board, const QString& moves, RuleSet rules = RuleSet::Puzzle) {
        Round round(startGame(board, rules));
        round.setPaused(false, {});
        for (const QString& move : moves.split(';')) {
            round.playTurn(formats::readMove(QString("0 " + move)).value().move, {});
        }
        return round;
    }

    static Record recordOf(const Board& board, const Round& round) {
        return {{board}, {Origin::Designed, round.game().rules()}, round.history({})};
    }

    static QString rowsOf(const Round& round) { return test::rowsOf(round.picture({}, {})); }

private slots:
    void aSlipFlagsThatMineForGoodAndShowsNoOther() {
        const QString slipped = "0000000/1110111/#F101##/##101##";
        QCOMPARE(rowsOf(played(corners(), "dig 3,0; dig 1,2")), slipped);
        const Round round = played(corners(), "dig 3,0; dig 1,2; unmark 1,2; dig 1,2; undo; redo");
        QCOMPARE(rowsOf(round), slipped);
        QCOMPARE(round.outcome(), Outcome::Open);
        QCOMPARE(round.picture({}, {}).header.slips, 1);
        QCOMPARE(rowsOf(played(corners(), "dig 3,0; dig 1,2; undo")),
                 "###@###/#######/#F#####/#######");
    }

    void aChordOntoMinesIsOneSlipAndDigsNothing() {
        const Board board = test::minedBoard("*.*/.o./...");
        const Round round = played(board, "flag 0,2; flag 2,2; chord 1,1");
        QCOMPARE(rowsOf(round), "F#F/#2#/F#F");
        QCOMPARE(mistakesOf(recordOf(board, round)), (Mistakes{.slips = 1}));
    }

    void starsGoBySlipsGuessesAndHints_data() {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<int>("hints");
        QTest::addColumn<int>("guesses");
        QTest::addColumn<int>("stars");
        const QString rest = "dig 0,2; dig 1,3; dig 6,2; dig 5,3";
        QTest::newRow("clean") << "dig 3,0;" + rest << 0 << 0 << 3;
        QTest::newRow("undo is free") << "dig 3,0; dig 0,2; undo;" + rest << 0 << 0 << 3;
        QTest::newRow("a slip") << "dig 3,0; dig 1,2;" + rest << 0 << 0 << 2;
        QTest::newRow("a slip and a hint") << "dig 3,0; dig 1,2; undo; redo;" + rest << 1 << 0 << 2;
        QTest::newRow("two slips and a hint") << "dig 3,0; dig 1,2; dig 0,3;" + rest << 1 << 0 << 1;
        QTest::newRow("a guess, taken back and made again")
            << "dig 0,2; dig 6,2; undo; dig 6,2; dig 3,0; dig 1,3; dig 5,3" << 0 << 1 << 2;
        QTest::newRow("not won") << "dig 3,0" << 0 << 0 << 0;
    }

    void starsGoBySlipsGuessesAndHints() {
        QFETCH(QString, moves);
        QFETCH(int, hints);
        Record record = recordOf(corners(), played(corners(), moves));
        QVERIFY(!record.history.assisted);
        record.history.hints = hints;
        QTEST(mistakesOf(record).guesses, "guesses");
        QTEST(starsOf(record, std::nullopt), "stars");
        QCOMPARE(reviewOf(record).mistakes, mistakesOf(record));
    }

    void aWinAfterADugMineIsNeverCalledCertain() {
        for (const RuleSet rules : {RuleSet::Modern, RuleSet::Puzzle}) {
            const Round round = played(
                corners(), "dig 3,0; dig 1,2; undo; dig 3,0; dig 0,2; dig 1,3; dig 6,2; dig 5,3",
                rules);
            QCOMPARE(round.outcome(), Outcome::Won);
            QCOMPARE(round.assisted(), rules == RuleSet::Modern);
            QVERIFY(wording::verdictOn(reviewOf(recordOf(corners(), round)))
                        .startsWith(rules == RuleSet::Modern ? "1 mine" : "1 slip"));
        }
    }

    void undoTakesBackAStepWithTheBumpsAfterIt() {
        const Board board = test::rwbBoard("@rb/bbr");
        for (const RuleSet rules : {RuleSet::Modern, RuleSet::Puzzle}) {
            const QString walk = "try 1,0; try 2,0; try 1,1; try 0,0";
            QCOMPARE(rowsOf(played(board, walk + "; undo", rules)), "BWW/WWW");
            QCOMPARE(rowsOf(played(board, walk + "; undo; redo", rules)), "BBB/WBW");
            QVERIFY(played(board, "try 0,1", rules).canUndo());
        }
        const Round bumped = played(test::rwbBoard("@R/BB"), "try 0,1; undo", RuleSet::Modern);
        QVERIFY(!bumped.canUndo() && !bumped.assisted());
    }

    void thePencilShowsWhatItBreaksAndRubsOutInOneGo() {
        test::Seat seat(startGame(corners(), RuleSet::Puzzle));
        seat.act({test::use(3, 0)});
        seat.inputState.pencilling = true;
        seat.act({test::use(1, 2)});
        QCOMPARE(seat.picture().noteAt({1, 2}), TileNote::MaybeSafe);
        QCOMPARE(seat.picture().noteAt({2, 1}), TileNote::Broken);
        seat.act({test::use(1, 2), test::mark(0, 2)});
        QCOMPARE(seat.picture().notes.count(TileNote::MaybeMine), 2);
        QCOMPARE(seat.picture().noteAt({2, 1}), TileNote::None);
        QCOMPARE(seat.picture().noteAt({1, 1}), TileNote::Broken);
        QCOMPARE(seat.game->play({MoveKind::RubOut}), Event::Unmarked);
        QCOMPARE(seat.picture().notes.count(TileNote::None), 28);
        seat.game->takeBack();
        QCOMPARE(seat.picture().notes.count(TileNote::MaybeMine), 2);
        QCOMPARE(startGame(corners(), RuleSet::Modern)->play({MoveKind::MaybeMine, {1, 2}}),
                 Event::None);
    }

    void aNumberSaysWhatItNeedsAndDimsWhenFinished() {
        const Round round = played(corners(), "dig 3,0; flag 1,2");
        QCOMPARE(round.picture({.cursor = {1, 1}}, {}).stillNeeded, 0);
        QCOMPARE(round.picture({.cursor = {5, 1}}, {}).stillNeeded, 1);
        QCOMPARE(round.picture({}, {}).notes.count(TileNote::Finished), 1);
        QCOMPARE(round.picture({}, {}).noteAt({2, 1}), TileNote::Finished);
        QCOMPARE(
            played(corners(), "dig 3,0; flag 1,2", RuleSet::Modern).picture({}, {}).notes.size(),
            Size());
    }

    void onlyAFairGivenBoardUnderModernRulesIsAPuzzle() {
        QCOMPARE(rulesFor(corners(), Origin::Designed), RuleSet::Puzzle);
        QCOMPARE(rulesFor(corners(), Origin::Designed, RuleSet::Atari), RuleSet::Atari);
        QCOMPARE(rulesFor(corners(), Origin::Dealt), RuleSet::Modern);
        QCOMPARE(rulesFor(test::minedBoard("@..*/...."), Origin::Designed), RuleSet::Modern);
        using namespace std::chrono;
        for (const GameInfo& game : games()) {
            QCOMPARE(rulesFor(dailyBoard(game.id, 2027y / 7 / 4, DailyLength::Short).board,
                              Origin::Daily),
                     RuleSet::Puzzle);
            QCOMPARE(rulesFor(dailyBoard(game.id, 2027y / 7 / 4, DailyLength::Long).board,
                              Origin::Daily),
                     RuleSet::Modern);
        }
    }

    void aReplayOfVersionThreeNeverChanges() {
        const QByteArray bytes = test::readFile(test::dataPath("formats/replay-3.flagday"));
        const Record record = *(*formats::readReplay(QString::fromUtf8(bytes)).value()).replay;
        QCOMPARE(formats::writeRecord(record), bytes);
        QCOMPARE(mistakesOf(record), (Mistakes{1, 1, 2}));
        QCOMPARE(starsOf(record, std::nullopt), 1);
        QVERIFY(
            formats::writeRecord({{corners()}, {Origin::Designed}}).startsWith("flagday replay 1"));
    }

    /// However it is rebuilt, a game must show what it showed as it was played.
    void savingSeekingAndSnapshotsAgreeWithPlay() {
        Random random(1);
        constexpr std::array kinds{MoveKind::Dig,       MoveKind::Dig,       MoveKind::Flag,
                                   MoveKind::Unmark,    MoveKind::Chord,     MoveKind::Chord,
                                   MoveKind::Undo,      MoveKind::Undo,      MoveKind::Redo,
                                   MoveKind::MaybeMine, MoveKind::MaybeSafe, MoveKind::RubOut};
        int slips = 0;
        for (int game = 0; game < 300; ++game) {
            const Board board = *deal({GameId::Sweeper, {6, 4}, 5}, {}, random);
            Round round(startGame(board, RuleSet::Puzzle));
            round.setPaused(false, {});
            for (int move = 0; move < 60; ++move) {
                const MoveKind kind = kinds.at(random.below(kinds.size()));
                round.playTurn({kind, hasCell(kind) ? Size{6, 4}.cellAt(random.below(24)) : Cell()},
                               {});
            }
            const Picture seen = round.game().picture({});
            const Record record =
                *formats::readRecord(formats::writeRecord(recordOf(board, round)));
            QVERIFY(Round::restore(startGame(board, RuleSet::Puzzle), record.history)
                        ->game()
                        .picture({}) == seen);
            Playback playback(record);
            playback.seek(playback.length());
            QVERIFY(playback.picture().tiles == seen.tiles &&
                    playback.picture().notes == seen.notes);
            const sweeper::State state = stateAfter(std::get<sweeper::Board>(board),
                                                    RuleSet::Puzzle, round.movesThatMatter());
            QCOMPARE(state.safeLeft, seen.header.counter);
            QCOMPARE(mistakesOf(record).slips, seen.header.slips);
            slips += seen.header.slips;
        }
        QVERIFY(slips > 300);
    }
};

FLAGDAY_SUITE(PuzzleRulesTest)

} // namespace flagday::catalog

#include "puzzle_rules_test.moc"
