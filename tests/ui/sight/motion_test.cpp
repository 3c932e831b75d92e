#include "tests/support/suite.h"
#include "tests/ui/player/player.h"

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

private slots:
    void reduceMotionStillsTheWholeWindow() {
        QVERIFY(movesAfterAWin(false));
        QVERIFY(!movesAfterAWin(true));
    }
};

FLAGDAY_SUITE(MotionTest)
#include "motion_test.moc"
