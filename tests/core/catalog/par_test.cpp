#include "core/catalog/games.h"
#include "core/catalog/hint_solver.h"
#include "tests/core/rwb/solver/boards.h"
#include "tests/support/suite.h"

namespace flagday::catalog {

class ParTest : public QObject {
    Q_OBJECT

private slots:
    void isTheShortestWinOnlyWhereEverySquareIsShown() {
        Random random(3);
        const auto board = std::get<rwb::Board>(*deal({GameId::Rwb, {4, 4}}, {}, random));
        const Par seeing = *parOf(rwb::samples::allShown(board));
        const Par blind = *parOf(board);
        QCOMPARE(seeing.kind, Par::Kind::Shortest);
        QCOMPARE(std::ssize(seeing.route), seeing.moves);
        QCOMPARE(blind.kind, Par::Kind::Blind);
        QVERIFY(blind.moves > seeing.moves);
        QVERIFY(std::ranges::count(blind.route, RouteStep::Kind::Bump, &RouteStep::kind) > 0);
    }

    void tellsBadLuckFromABoardThatCannotBeWon() {
        QCOMPARE(parOf(rwb::samples::boardOf("@R/RB")).error(), NoPar::Unwinnable);
        Random random(1);
        int lost = 0;
        for (int round = 0; round < 20; ++round) {
            const ParResult par = parOf(*deal({GameId::Rwb, {3, 4}, 0, Deal::Random}, {}, random));
            QVERIFY(par || par.error() == NoPar::BlindPlayerLost);
            lost += par ? 0 : 1;
        }
        QVERIFY(lost > 0);
    }

    void drawsThePlayersOwnRoute() {
        using enum RouteStep::Kind;
        const GameSnapshot snapshot{
            rwb::samples::boardOf("@RR/BBR"),
            RuleSet::Modern,
            {{MoveKind::Try, {0, 1}}, {MoveKind::Try, {1, 0}}, {MoveKind::Flip, {}}}};
        const Route route{{Bump, {0, 0}, {0, 1}}, {Step, {0, 0}, {1, 0}}, {Flip, {1, 0}, {1, 0}}};
        QVERIFY(routeOf(snapshot) == route);
    }

    void aPlayerWhoIsHemmedInIsPointedAtFlip() {
        const Tip tip = HintSolver()
                            .advise({rwb::samples::allShown(rwb::samples::boardOf("@BB/BBR/RBB"))})
                            .front();
        QVERIFY(tip.move == (Move{MoveKind::Flip, {}}));
        QCOMPARE(tip.path.front().kind, RouteStep::Kind::Flip);
        QVERIFY(tip.walk->hemmedIn);
    }

    void anOpenDealIsTheFairOneWithEveryColourShown() {
        Random one(2);
        Random other(2);
        for (int side = 2; side < 10; ++side) {
            const Board fair = *deal({GameId::Rwb, {side, side}, 0, Deal::Fair}, {}, one);
            const Board open = *deal({GameId::Rwb, {side, side}, 0, Deal::Open}, {}, other);
            QVERIFY(open == Board(rwb::samples::allShown(std::get<rwb::Board>(fair))));
        }
    }
};

FLAGDAY_SUITE(ParTest)

} // namespace flagday::catalog

#include "par_test.moc"
