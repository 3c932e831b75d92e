#include "core/catalog/first_steps.h"
#include "core/catalog/games.h"
#include "tests/support/suite.h"

namespace flagday::catalog {

class FirstStepsTest : public QObject {
    Q_OBJECT

private slots:
    void anyRunOfGoodMovesWinsWithNothingGoingWrong() {
        for (const GameInfo& info : games()) {
            for (int seed = 0; seed < 60; ++seed) {
                Random random(seed);
                GameSnapshot snapshot{dealFirstSteps(info.id, random)};
                const std::unique_ptr<Game> game = startGame(snapshot.board, snapshot.rules);
                while (game->outcome() == Outcome::Open) {
                    const std::vector<Move> good = goodMoves(snapshot);
                    QVERIFY(!good.empty() && good.size() <= 5 && snapshot.moves.size() < 25);
                    const Move move = good[random.below(static_cast<int>(good.size()))];
                    const Event event = game->play(snapshot.moves.emplace_back(move));
                    QVERIFY(event != Event::None && event != Event::Bumped &&
                            event != Event::Exploded);
                }
                QCOMPARE(game->outcome(), Outcome::Won);
                if (const ParResult par = parOf(snapshot.board)) {
                    QCOMPARE(game->stats().moves, par->moves);
                }
            }
        }
    }
};

FLAGDAY_SUITE(FirstStepsTest)

} // namespace flagday::catalog

#include "first_steps_test.moc"
