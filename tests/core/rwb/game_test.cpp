#include "core/rwb/game.h"
#include "tests/support/seat.h"
#include "tests/support/suite.h"

namespace flagday::test {

class RwbGameTest : public QObject {
    Q_OBJECT

    static Seat seatAt(const QString& rows, rwb::FlipRule flip = rwb::FlipRule::All) {
        return Seat(rwb::startGame(rwbBoard(rows, flip)));
    }

    const Action flip_ = Act{Verb::Mark};

private slots:
    void stepsOnRedBumpsOnBlueAndIgnoresTheEdge() {
        Seat seat = seatAt("@rr/brr");
        QCOMPARE(seat.rows(), "BWW/WWW");
        QCOMPARE(seat.act({up}), Event::None);
        QVERIFY(!seat.game->underWay());
        QCOMPARE(seat.act({down}), Event::Bumped);
        QVERIFY(seat.game->underWay() && seat.picture().cursor == Cell());
        QCOMPARE(seat.act({right}), Event::Stepped);
        QCOMPARE(seat.rows(), "BBW/BWW");
        QCOMPARE(seat.picture().cursor, Cell({1, 0}));
        QCOMPARE(seat.act({left, flip_}), Event::Flipped);
        QVERIFY(seat.game->stats().moves == 2 && seat.game->stats().bumps == 2);
        QVERIFY(seat.picture().header.counter == 2 && seat.picture().header.bumps == 2);
    }

    void aFlipSparesThePlayerAndUnderShownTheHidden() {
        for (const auto rule : {rwb::FlipRule::All, rwb::FlipRule::Shown}) {
            Seat seat = seatAt("@RB/rrb", rule);
            seat.act({flip_});
            QCOMPARE(seat.rows(), "BBR/WWW");
            QCOMPARE(seat.act({down}), rule == rwb::FlipRule::All ? Event::Bumped : Event::Stepped);
        }
    }

    void isWonWhenNoSquareIsRedHiddenOrNot() {
        Seat byStep = seatAt("@r/bb");
        QCOMPARE(byStep.act({right}), Event::Won);
        QCOMPARE(byStep.act({flip_}), Event::None);
        QCOMPARE(byStep.picture().header.face, Face::Won);
        QCOMPARE(seatAt("@r/rr").act({flip_}), Event::Won);
        QCOMPARE(seatAt("@R/Br").act({right}), Event::Stepped);
    }

    void saysHopelessOnlyOnceAllIsShown() {
        Seat seat = seatAt("@b/BR");
        QCOMPARE(seat.picture().header.status, Status::Playing);
        seat.act({right});
        QCOMPARE(seat.picture().header.status, Status::Hopeless);
        QCOMPARE(seat.game->outcome(), Outcome::Open);
        QCOMPARE(seatAt("@R/BR").picture().header.status, Status::Playing);
    }

    void showsNothingOfHiddenSquares() {
        Seat first = seatAt("@rr/brb/rrr");
        Seat second = seatAt("@rb/brr/brb");
        for (const Action& action : {down, right, hold, release, left, flip_}) {
            QCOMPARE(first.act({action}), second.act({action}));
            QCOMPARE(first.picture(), second.picture());
        }
    }

    void theButtonFlipsOnRelease() {
        Seat seat = seatAt("@R/Rb");
        QCOMPARE(seat.act({release}), Event::None);
        QCOMPARE(seat.act({hold, right}), Event::None);
        QCOMPARE(seat.picture().header.face, Face::Pressed);
        QCOMPARE(seat.act({release}), Event::Flipped);
        QCOMPARE(seat.act({hold, Act{Verb::Relax}, release}), Event::None);
    }

    void askingToGiveUpNeitherStepsNorFlips() {
        Seat seat = seatAt("Rb/@R");
        seat.act({hold, up, release, hold, Back{}, release});
        QCOMPARE(seat.commands, std::vector<std::string>(2, giveUpCommand));
        QVERIFY(!seat.game->underWay());
        seat.game->giveUp();
        QCOMPARE(seat.game->outcome(), Outcome::Lost);
        QCOMPARE(seat.rows(), "RB/BR");
    }

    void aClickTriesItsSideAndDoesNothingOnThePlayer() {
        Seat seat = seatAt("@rrr/rrrr/rrrb");
        QCOMPARE(seat.act({use(2, 2)}), Event::None);
        seat.act({use(3, 1), use(1, 2)});
        QCOMPARE(seat.picture().cursor, Cell({1, 1}));
        QCOMPARE(seat.act({use(1, 1)}), Event::None);
    }

    void refusesMovesThatAreNotItsOwn() {
        Seat seat = seatAt("@rr/rrb");
        for (const Move move : {Move{MoveKind::Try, {2, 0}},
                                {MoveKind::Try, {1, 1}},
                                {MoveKind::Try, {0, 0}},
                                {MoveKind::Dig, {1, 0}}}) {
            QCOMPARE(seat.game->play(move), Event::None);
        }
    }
};

FLAGDAY_SUITE(RwbGameTest)

} // namespace flagday::test

#include "game_test.moc"
