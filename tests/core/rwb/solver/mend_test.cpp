#include "tests/core/rwb/solver/boards.h"
#include "tests/support/suite.h"

namespace flagday::rwb::samples {

class MendTest : public QObject {
    Q_OBJECT

    static int differences(const Board& one, const Board& other) {
        int count = 0;
        for (const Cell cell : one.squares.cells()) {
            count += one.squares[cell] != other.squares[cell] ? 1 : 0;
        }
        return count;
    }

private slots:
    void anyOfTheNamedSquaresMendAndFewerDoNot() {
        Random random(6);
        int impossible = 0;
        for (int round = 0; round < 1000; ++round) {
            const Size size{random.between(2, 9), random.between(2, 9)};
            Board board = anyBoard(size, random.coin() ? FlipRule::All : FlipRule::Shown, random);
            auto imbalance = findImbalance(board);
            const Board fair = makeFair(board);
            QVERIFY(isWinnable(fair));
            QCOMPARE(isWon(fair), isWon(board));
            QCOMPARE(differences(board, fair), imbalance ? imbalance->changes : 0);
            if (!imbalance) {
                continue;
            }
            ++impossible;
            random.shuffle(imbalance->squares);
            for (int change = 0; change < imbalance->changes; ++change) {
                QVERIFY(!isWinnable(board));
                Colour& colour = board.squares[imbalance->squares.at(change)].colour;
                colour = opposite(colour);
            }
            QVERIFY(isWinnable(board));
        }
        QVERIFY(impossible > 100);
    }

    void removesASpeckAndSparesAShape() {
        QCOMPARE(makeFair(boardOf("@BBRR/BBBRR/RBBRR/BBBRR")), boardOf("@BBRR/BBBRR/BBBRR/BBBRR"));
    }

    void leavesSomethingToPlay() {
        const Board fair = makeFair(boardOf("@BB/BRB/BBB"));
        QVERIFY(isWinnable(fair) && !isWon(fair));
    }
};

FLAGDAY_SUITE(MendTest)

} // namespace flagday::rwb::samples

#include "mend_test.moc"
