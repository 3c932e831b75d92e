#include "core/sweeper/game.h"
#include "tests/support/seat.h"
#include "tests/support/suite.h"

namespace flagday::test {

class SweeperGameTest : public QObject {
    Q_OBJECT

    static Seat modern(const QString& rows) {
        return Seat(sweeper::startGame(minedBoard(rows), RuleSet::Modern));
    }
    static Seat atari(const QString& rows) {
        return Seat(sweeper::startGame(minedBoard(rows), RuleSet::Atari));
    }

private slots:
    void digsFloodsAndCountsTheSafeTilesLeft() {
        Seat seat = modern("..*./..../...*");
        QCOMPARE(seat.picture().header.counter, 10);
        QCOMPARE(seat.act({use(3, 1)}), Event::Dug);
        QCOMPARE(seat.act({use(0, 0)}), Event::Flooded);
        QCOMPARE(seat.rows(), "01##/0122/001#");
        QCOMPARE(seat.picture().header.counter, 1);
    }

    void theFloodSkipsFlagsButNotQuestionMarks() {
        Seat seat = modern("...../....*");
        seat.inputState.questionMarks = true;
        seat.act({mark(2, 0), mark(2, 1), mark(1, 1), mark(1, 1), use(0, 0)});
        QCOMPARE(seat.rows(), "00F##/00F##");
    }

    void aWinFlagsEveryMineAndEndsPlay() {
        Seat seat = modern("..../...*");
        QCOMPARE(seat.act({use(0, 0), use(3, 0)}), Event::Won);
        QCOMPARE(seat.rows(), "0011/001F");
        const Header header = seat.picture().header;
        QVERIFY(header.face == Face::Won && header.flagsLeft == 0 && header.counter == 0);
        QCOMPARE(seat.act({use(3, 1)}), Event::None);
        QCOMPARE(seat.game->stats().bbbv, 2);
    }

    void anAtariLossShowsEveryMineAndLeavesWrongFlags() {
        Seat seat = atari("**./*..");
        seat.act({mark(1, 0), mark(2, 0), use(0, 0)});
        QCOMPARE(seat.rows(), "X*F/*##");
    }

    void aModernLossKeepsRightFlagsAndCrossesWrongOnes() {
        Seat seat = modern("**./*..");
        QCOMPARE(seat.act({mark(1, 0), mark(2, 0), use(0, 0)}), Event::Exploded);
        QCOMPARE(seat.rows(), "XFf/*##");
        QCOMPARE(seat.picture().header.face, Face::Dead);
        QCOMPARE(seat.act({use(2, 1)}), Event::None);
    }

    void onlyAtariRulesDigAFlag() {
        QCOMPARE(modern("*./..").act({mark(0, 0), use(0, 0)}), Event::None);
        QCOMPARE(atari("*./..").act({mark(0, 0), use(0, 0)}), Event::Exploded);
    }

    void onlyModernRulesCountFlagsAndQuestion() {
        Seat seat = modern("*./..");
        QCOMPARE(seat.act({mark(0, 0), mark(0, 0)}), Event::Unmarked);
        seat.inputState.questionMarks = true;
        seat.act(
            {mark(0, 0), mark(1, 0), mark(0, 1), mark(0, 1), mark(1, 1), mark(1, 1), mark(1, 1)});
        QCOMPARE(seat.rows(), "FF/?#");
        QCOMPARE(seat.picture().header.flagsLeft, -1);

        Seat old = atari("*./..");
        old.inputState.questionMarks = true;
        QCOMPARE(old.act({mark(0, 0), mark(0, 0)}), Event::Unmarked);
        QCOMPARE(old.game->play({MoveKind::Question, {0, 0}}), Event::None);
        QVERIFY(!old.picture().header.flagsLeft);
    }

    void chordsRoundASatisfiedNumberUnderModernRules() {
        Seat seat = modern("*../.../..*/*..");
        QCOMPARE(seat.act({use(1, 0), use(1, 0)}), Event::None);
        QCOMPARE(seat.act({mark(0, 0), mark(0, 1), use(1, 0)}), Event::None);
        QCOMPARE(seat.act({Act{Verb::Chord, Cell{1, 1}}}), Event::None);
        QCOMPARE(seat.act({mark(0, 1), Act{Verb::Chord, Cell{1, 0}}}), Event::Flooded);
        QCOMPARE(seat.rows(), "F10/121/###/###");
        QCOMPARE(atari("*../...").act({use(1, 0), mark(0, 0), use(1, 0)}), Event::None);
    }

    void aChordOnABlankOpensCellsThatWereFlagged() {
        Seat seat = modern("..../...*");
        seat.act({mark(0, 0), use(1, 0), mark(0, 0)});
        QCOMPARE(seat.act({use(1, 0)}), Event::Dug);
        QCOMPARE(seat.rows(), "001#/001#");
    }

    void aChordThatHitsAMineLosesWhateverElseItOpens() {
        Seat seat = modern("*./..");
        QCOMPARE(seat.act({use(1, 1), mark(1, 0), use(1, 1)}), Event::Exploded);
        QCOMPARE(seat.game->outcome(), Outcome::Lost);
        QCOMPARE(seat.rows(), "Xf/11");
    }

    void marksTheStartUntilTheFirstDig() {
        Seat seat = modern("*.@/*..");
        QCOMPARE(seat.rows(), "##@/###");
        QCOMPARE(seat.inputState.cursor, Cell({2, 0}));
        seat.act({use(1, 1)});
        QCOMPARE(seat.rows(), "###/#2#");
    }

    void holdingAndPushingStepsThroughTheMarkers() {
        for (const auto& seatAt : {modern, atari}) {
            Seat seat = seatAt("*../.../..*");
            seat.act({hold});
            for (const Pointer marker :
                 {Pointer::Broom, Pointer::Flag, Pointer::PlainTile, Pointer::Broom}) {
                QCOMPARE(seat.picture().pointer, marker);
                QCOMPARE(seat.act({PointAt{{0, 0}}, left}), Event::MarkerStepped);
            }
            QCOMPARE(seat.act({release}), Event::Marked);
            QCOMPARE(seat.rows(), "###/#F#/###");
            QCOMPARE(seat.act({hold, up, down, release}), Event::Unmarked);
            QCOMPARE(seat.act({hold, Back{}, release}), Event::None);
            QCOMPARE(seat.act({hold, release}), Event::Dug);
        }
    }

    void aTapOnANumberChords() {
        QCOMPARE(modern("*../...").act({mark(0, 0), use(1, 0), hold, release}), Event::Won);
    }

    void theCursorStaysOnTheBoard() {
        Seat seat = modern("*./..");
        QCOMPARE(seat.act({right}), Event::None);
        QCOMPARE(seat.act({PointAt{{5, 5}}, use(-1, 0), up}), Event::CursorMoved);
        QCOMPARE(seat.inputState.cursor, Cell({1, 0}));
        QCOMPARE(seat.game->play({MoveKind::Dig, {2, 0}}), Event::None);
    }

    void aimingPressesTilesAndChangesNothing() {
        Seat seat = modern("*../...");
        seat.act({Act{Verb::Aim, Cell{0, 0}}});
        QCOMPARE(seat.rows(), "_##/###");
        QCOMPARE(seat.picture().header.face, Face::Pressed);
        seat.act({use(1, 0), mark(0, 1), Act{Verb::AimAround, Cell{1, 0}}});
        QCOMPARE(seat.rows(), "_1_/F__");
        seat.act({Act{Verb::Relax}});
        QCOMPARE(seat.rows(), "#1#/F##");
    }

    void showsNothingOfHiddenMines() {
        Seat first = modern("..*.*/.....");
        Seat second = modern("...../..**.");
        for (const Action& action :
             {use(0, 0), mark(2, 0), mark(4, 0), Action(Act{Verb::Aim, Cell{3, 1}}),
              Action(Act{Verb::AimAround, Cell{1, 0}}), right, hold, up}) {
            QCOMPARE(first.act({action}), second.act({action}));
            QCOMPARE(first.picture(), second.picture());
        }
    }

    void floodsTheLargestBoard() {
        sweeper::Board board{Grid<sweeper::Ground>({255, 255})};
        board.ground[{254, 254}] = sweeper::Ground::Mine;
        QCOMPARE(Seat(sweeper::startGame(board, RuleSet::Modern)).act({use(0, 0)}), Event::Won);
    }

    void measuresEffort() {
        const sweeper::BoardStats split = sweeper::measureBoard(minedBoard("..*../..*../....."));
        QVERIFY(split.openings == 2 && split.bbbv == 3);
        const sweeper::BoardStats closed = sweeper::measureBoard(minedBoard(".../.*./..."));
        QVERIFY(closed.openings == 0 && closed.bbbv == 8);
    }
};

FLAGDAY_SUITE(SweeperGameTest)

} // namespace flagday::test

#include "game_test.moc"
