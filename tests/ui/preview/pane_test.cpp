#include "tests/ui/preview/viewer.h"
#include "ui/preview/zooming_tv.h"

namespace flagday::test {

using namespace std::chrono_literals;

class PaneTest : public QObject {
    Q_OBJECT

    static void winThreeSteps(Viewer& viewer) {
        viewer.open(threeSteps);
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Left, Qt::Key_Down}) {
            viewer.key(key);
        }
        QCOMPARE(viewer.picture().header.status, Status::Won);
    }

    /// How often the television's picture changes, looking ten times a second.
    static int changesDuring(Viewer& viewer, Millis time) {
        int changes = 0;
        atari::Frame last = viewer.watch();
        for (; time > 0ms; time -= 100ms) {
            viewer.time.pass(100ms);
            changes += std::exchange(last, viewer.tv()->frame()) != viewer.tv()->frame();
        }
        return changes;
    }

    static QImage savedPicture(Viewer& viewer, const QString& path) {
        viewer.context().preferences.setValue("files/folder", viewer.folder());
        viewer.stage().dispatch(Command{ui::command::saveTvPicture}, ui::Device::Gamepad);
        Viewer::settle();
        viewer.click("Save here");
        QImage image(path);
        QFile::remove(path);
        return image;
    }

private slots:
    void standsBesideABoardAndNowhereElse() {
        Viewer viewer;
        QVERIFY(!viewer.dock().isVisible());
        QCOMPARE(viewer.live().screen(), nullptr);
        viewer.open(twoMines);
        QVERIFY(viewer.dock().isVisible());
        QCOMPARE(viewer.window().size(), QSize(1024, 640));
        QCOMPARE(viewer.dock().width(), 1024 / 4);
        QVERIFY(viewer.view().hasFocus());
        viewer.key(Qt::Key_Home, Qt::ControlModifier);
        QVERIFY(!viewer.dock().isVisible());
        QCOMPARE(viewer.stage().width(), 1024);
    }

    void givesWayInANarrowWindow() {
        Viewer viewer;
        viewer.open(twoMines);
        viewer.window().resize(700, 500);
        viewer.click(Cell{1, 1});
        QVERIFY(!viewer.dock().isVisible());
        viewer.window().resize(1024, 640);
        Viewer::settle();
        QVERIFY(viewer.watch() == frameOf(viewer.picture()));
    }

    void regainsTheWidthThatABoardTook() {
        Viewer viewer;
        viewer.window().resize(1366, 740);
        viewer.open(twoMines);
        QTRY_COMPARE(viewer.dock().width(), 1366 / 4);
        for (const int columns : {40, 60}) {
            viewer.open(QStringList(10, "*" + QString(columns - 1, '.')).join('/'));
            QVERIFY(viewer.dock().isHidden() || viewer.dock().width() < 1366 / 4);
            viewer.open(twoMines);
            QTRY_COMPARE(viewer.dock().width(), 1366 / 4);
        }
    }

    void keepsItsPictureThroughAChangeOfLanguage() {
        Viewer viewer;
        viewer.open(twoMines);
        const atari::Frame before = viewer.watch();
        QCoreApplication::postEvent(&viewer.window(), new QEvent(QEvent::LanguageChange));
        QVERIFY(viewer.watch() == before);
    }

    void followsEveryMoveAfterTheBoard() {
        Viewer viewer;
        viewer.open(twoMines);
        atari::Frame before = viewer.watch();
        for (const Qt::Key key : {Qt::Key_F, Qt::Key_F, Qt::Key_Up, Qt::Key_Left}) {
            viewer.wait(400ms);
            const int emulated = viewer.live().framesEmulated();
            viewer.key(key);
            QCOMPARE(viewer.live().framesEmulated(), emulated);
            const atari::Frame now = viewer.watch();
            QVERIFY(now == frameOf(viewer.picture()));
            QVERIFY(std::exchange(before, now) != now);
        }
        viewer.context().preferences.set(ui::setting::tv, 1);
        QVERIFY(viewer.watch() == frameOf(viewer.picture(), atari::Tv::Ntsc));
        const QTransform scale = viewer.tv()->fromFrame();
        QVERIFY(std::abs(scale.m11() / scale.m22() - 0.857) < 0.005);
    }

    void theZoomHoldsASmallBoardWholeAndFollowsTheCursorOnALargeOne() {
        Viewer viewer;
        viewer.window().resize(1366, 740);
        const auto shows = [&](Cell cell) {
            viewer.watch();
            const screen::Rect rect = *viewer.live().screen()->rectOf(cell);
            return viewer.dock().findChild<ui::ZoomingTv*>()->part().contains(
                QRect(rect.x, rect.y, rect.width, rect.height));
        };
        viewer.open(twoMines);
        QTest::mouseClick(viewer.tv(), Qt::LeftButton);
        QVERIFY(shows({0, 0}) && shows({3, 2}));
        viewer.open(QStringList(10, "*.*................*").join('/'));
        viewer.click(Cell{1, 1});
        viewer.key(Qt::Key_Left);
        QVERIFY(shows({0, 1}) && !shows({19, 1}));
        for (int step = 0; step < 18; ++step) {
            viewer.key(Qt::Key_Right);
        }
        QVERIFY(shows({19, 1}) && !shows({0, 1}));
    }

    void emulatesNothingThatIsUnchangedOrUnseen() {
        Viewer viewer;
        viewer.open(twoMines);
        viewer.watch();
        const int emulated = viewer.live().framesEmulated();
        QVERIFY(emulated > 0);
        viewer.panel().setPicture(viewer.picture());
        viewer.context().preferences.set(ui::setting::scanLines, false);
        viewer.wait(2s);
        QCOMPARE(viewer.live().framesEmulated(), emulated);

        viewer.key(Qt::Key_F6);
        viewer.click(Cell{1, 1});
        viewer.wait(2s);
        QCOMPARE(viewer.live().framesEmulated(), emulated);
        viewer.key(Qt::Key_F6);
        QVERIFY(viewer.watch() == frameOf(viewer.picture()));
    }

    void remembersThatItWasPutAway() {
        Viewer viewer;
        viewer.open(twoMines);
        viewer.key(Qt::Key_F6);
        viewer.relaunch();
        viewer.open(twoMines);
        QVERIFY(!viewer.dock().isVisible());
    }

    void theEndingCyclesSlowlyAndThenRests() {
        Viewer viewer;
        winThreeSteps(viewer);
        const int changes = changesDuring(viewer, 3s);
        QVERIFY2(changes >= 5 && changes <= 9, qPrintable(QString::number(changes)));
        viewer.wait(5s);
        const int emulated = viewer.live().framesEmulated();
        viewer.wait(3s);
        QCOMPARE(viewer.live().framesEmulated(), emulated);
    }

    void reducedMotionStillsTheEnding() {
        Viewer viewer;
        viewer.context().preferences.set(ui::setting::reduceMotion, true);
        winThreeSteps(viewer);
        QCOMPARE(changesDuring(viewer, 2s), 0);
    }

    void aPausedGameIsHiddenOnTheScreenAndInTheSavedPicture() {
        Viewer viewer;
        const QString path = viewer.folder() + "/atari.png";
        const auto imageOf = [&](const atari::Frame& frame) {
            return ui::tubeImage(frame, ui::televisionOf(viewer.context().preferences),
                                 {1398, 960});
        };
        viewer.open(twoMines);
        viewer.click(Cell{3, 0});
        viewer.wait(400ms);
        const atari::Frame playing = viewer.watch();
        QCOMPARE(savedPicture(viewer, path), imageOf(playing));

        viewer.wait(400ms);
        viewer.key(Qt::Key_P);
        const atari::Frame covered = frameOf({GameId::Sweeper,
                                              Grid<Tile>({4, 3}, Tile::Covered),
                                              {},
                                              Pointer::None,
                                              viewer.picture().header});
        QVERIFY(viewer.watch() == covered);
        QVERIFY(covered != playing);
        QCOMPARE(savedPicture(viewer, path), imageOf(covered));
    }
};

FLAGDAY_SUITE(PaneTest)

} // namespace flagday::test

#include "pane_test.moc"
