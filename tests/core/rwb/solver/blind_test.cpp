#include "core/rwb/blind/par.h"
#include "core/rwb/blind/player.h"
#include "core/rwb/deal.h"
#include "core/rwb/picture.h"
#include "tests/core/rwb/solver/boards.h"
#include "tests/support/suite.h"

namespace flagday::rwb::samples {

class BlindTest : public QObject {
    Q_OBJECT

    static State after(const Board& board, const std::vector<Move>& moves) {
        State state{board};
        for (const Move move : moves) {
            apply(state, move);
        }
        return state;
    }

private slots:
    void playsTwoBoardsAlikeForAsLongAsTheyLookTheSame() {
        Random random(1);
        int compared = 0;
        for (int round = 0; round < 100; ++round) {
            const Size size{random.between(2, 6), random.between(2, 4)};
            const FlipRule flip = random.coin() ? FlipRule::All : FlipRule::Shown;
            State one{makeFair(anyBoard(size, flip, random))};
            if (isWon(one.board)) {
                continue;
            }
            State other{lookalikeOf(one.board, random)};
            const BlindGame game = playBlind(one.board);
            const BlindGame twin = playBlind(other.board);
            for (std::size_t index = 0;
                 index < game.moves.size() && pictureOf(one) == pictureOf(other); ++index) {
                QCOMPARE(game.moves[index], twin.moves.at(index));
                apply(one, game.moves[index]);
                apply(other, game.moves[index]);
                ++compared;
            }
        }
        QVERIFY(compared > 100);
    }

    void takesEachMoveFromTheViewWhateverCameBefore() {
        Random random(2);
        for (const Size size : {Size{3, 3}, Size{4, 4}, Size{5, 4}, Size{3, 7}}) {
            State state{deal(size, Deal::Fair, {}, random)};
            for (const Move move : playBlind(state.board).moves) {
                const State twin{lookalikeOf(state.board, random)};
                QCOMPARE(BlindPlayer(size).plan(pictureOf(twin)).front(), move);
                apply(state, move);
            }
        }
    }

    void winsEveryFairBoardWhateverItShows() {
        Random random(3);
        std::vector<Board> boards{deal({32, 32}, Deal::Fair, {}, random), twoChessboards({2, 8}),
                                  deal({2, 32}, Deal::Fair, {}, random)};
        // The one white square is beyond the reach of the search.
        boards.push_back(allShown(deal({16, 16}, Deal::Fair, Cell{0, 0}, random)));
        boards.back().squares[{15, 15}].shown = false;
        while (boards.size() < 20) {
            const Size size{random.between(2, 6), random.between(2, 6)};
            boards.push_back(makeFair(anyBoard(size, FlipRule::All, random)));
        }
        for (const Board& board : boards) {
            const BlindGame game = playBlind(board);
            const State end = after(board, game.moves);
            QVERIFY(game.won && isWon(end.board));
            QCOMPARE(game.length, end.moves);
            QVERIFY(game.length < 6 * board.squares.size().area());
        }
    }

    void averagesNoMoreThanTwentyFiveAndAHalfOnFourByFour() {
        constexpr int deals = 100;
        Random random(4);
        BlindPlayer player({4, 4});
        int moves = 0;
        for (int round = 0; round < deals; ++round) {
            State state{deal({4, 4}, Deal::Fair, {}, random)};
            while (!isWon(state.board)) {
                apply(state, player.plan(pictureOf(state)).front());
            }
            moves += state.moves;
        }
        QVERIFY(moves <= 25.5 * deals);
    }

    void hasNoParWhereItLoses() {
        Random random(5);
        int lost = 0;
        for (int round = 0; round < 40; ++round) {
            const Board board = deal({3, 4}, Deal::Random, {}, random);
            const BlindGame game = playBlind(board);
            QCOMPARE(isWinnable(after(board, game.moves).board), game.won);
            QCOMPARE(blindPar(board, game).has_value(), game.won);
            lost += game.won ? 0 : 1;
        }
        QVERIFY(lost > 5 && lost < 35);
    }

    void parIsNotSetByOneLuckyGame() {
        Random random(6);
        int differing = 0;
        for (int round = 0; round < 10; ++round) {
            const Board board = deal({3, 4}, Deal::Fair, {}, random);
            const BlindGame game = playBlind(board);
            const Solution par = blindPar(board, game).value();
            QVERIFY(isWon(after(board, par.moves).board));
            QVERIFY(par.par >= solveWithin(board, fullSolveSteps)->par);
            differing += par.par != game.length ? 1 : 0;
        }
        QVERIFY(differing > 0);
    }

    void weighsAColourByTheColouringsThatCanBeWon() {
        // Of three squares with marks, one or two must be 1. Red on an odd square is a 1.
        QCOMPARE(chanceOfRed({1, 0}, {.ones = 0, .free = 1, .others = 3}), 1.F);
        QCOMPARE(chanceOfRed({1, 0}, {.ones = 2, .free = 1, .others = 3}), 0.F);
        QCOMPARE(chanceOfRed({1, 0}, {.ones = 0, .free = 2, .others = 3}), 2.F / 3);
        QCOMPARE(chanceOfRed({1, 1}, {.ones = 0, .free = 2, .others = 3}), 1.F / 3);
    }

    void stopsWhenCancelled() {
        std::stop_source source;
        source.request_stop();
        QVERIFY(!playBlind(twoChessboards({8, 8}), {source.get_token()}).won);
    }
};

FLAGDAY_SUITE(BlindTest)

} // namespace flagday::rwb::samples

#include "blind_test.moc"
