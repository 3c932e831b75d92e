#include "tests/support/suite.h"
#include "tests/ui/support/player.h"

using namespace flagday;
using namespace flagday::test;
using namespace std::chrono_literals;

class MotionTest : public QObject {
    Q_OBJECT

    static bool movesAfterAWin(bool reduceMotion) {
        Player player;
        player.context().preferences.set(ui::setting::reduceMotion, reduceMotion);
        player.open("@R/BB");
        player.key(Qt::Key_Right);
        player.wait(300ms);
        const QImage before = player.window().grab().toImage();
        player.wait(300ms);
        return player.window().grab().toImage() != before;
    }

    static QImage boardOf(const Player& player) { return player.view().grab().toImage(); }

private slots:
    void everyMoveMovesAndIsStillInAQuarterOfASecond_data() {
        QTest::addColumn<QString>("board");
        QTest::addColumn<QString>("keys");
        QTest::newRow("hop") << "@RR/RRR"
                             << "D";
        QTest::newRow("recoil from a known blue square") << "@BR/RRR"
                                                         << "DD";
        QTest::newRow("wave over hidden squares") << "@RR/RRR"
                                                  << "F";
        QTest::newRow("ripple") << "@....../......./.....*./......*"
                                << "\r";
        QTest::newRow("burst") << "@*./..."
                               << "D\r";
    }

    void everyMoveMovesAndIsStillInAQuarterOfASecond() {
        QFETCH(const QString, board);
        QFETCH(const QString, keys);
        for (const bool reduced : {false, true}) {
            Player player;
            player.context().preferences.set(ui::setting::reduceMotion, reduced);
            player.open(board);
            for (const QChar key : keys) {
                player.wait(1s);
                player.key(key == '\r' ? Qt::Key_Return : Qt::Key(key.unicode()));
            }
            QCOMPARE(player.picture(), player.session().picture());
            const QImage first = boardOf(player);
            player.wait(50ms);
            QCOMPARE(boardOf(player) == first, reduced);
            player.wait(player.session().round().outcome() == Outcome::Open ? 200ms : 1s);
            const QImage last = boardOf(player);
            player.wait(100ms);
            QCOMPARE(boardOf(player), last);
        }
    }

    void reduceMotionStillsTheWholeWindow() {
        QVERIFY(movesAfterAWin(false));
        QVERIFY(!movesAfterAWin(true));
    }
};

FLAGDAY_SUITE(MotionTest)
#include "motion_test.moc"
