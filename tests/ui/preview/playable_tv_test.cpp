#include "tests/ui/preview/viewer.h"

#include <QApplication>

namespace flagday::test {

using namespace std::chrono_literals;

class PlayableTvTest : public QObject {
    Q_OBJECT

    static void playOnTv(Viewer& viewer, const QString& board) {
        viewer.open(board);
        viewer.key(Qt::Key_F7);
        viewer.watch();
    }

    static void hover(Viewer& viewer, QPointF point) {
        QMouseEvent event(QEvent::MouseMove, point, point, Qt::NoButton, {}, {});
        QApplication::sendEvent(viewer.tv(), &event);
        viewer.watch();
    }

    static QString wideBoard() { return QString(40, '.') + '/' + QString(40, '*'); }

private slots:
    void takesTheBoardsPlaceAndGivesItBack() {
        Viewer viewer;
        playOnTv(viewer, twoMines);
        QVERIFY(!viewer.dock().isVisible());
        QCOMPARE(viewer.tv()->geometry(), viewer.panel().rect());
        QVERIFY(viewer.view().hasFocus());
        QVERIFY(viewer.panel().rectOf({1, 1}) != viewer.view().rectOf({1, 1}));
        const Cell before = viewer.picture().cursor;
        viewer.key(Qt::Key_Left);
        QCOMPARE(viewer.picture().cursor, moved(before, Direction::Left));
        QVERIFY(viewer.watch() == frameOf(viewer.picture()));

        viewer.key(Qt::Key_F7);
        QVERIFY(viewer.dock().isVisible());
        QCOMPARE(viewer.panel().rectOf({1, 1}), viewer.view().rectOf({1, 1}));
    }

    void theMouseFlagsAndDigsToAWin() {
        Viewer viewer;
        playOnTv(viewer, twoMines);
        viewer.clickTv({0, 0}, Qt::RightButton);
        QCOMPARE((viewer.picture().tiles[{0, 0}]), Tile::Flag);
        viewer.clickTv({3, 0});
        viewer.clickTv({0, 2});
        QCOMPARE(viewer.picture().header.status, Status::Won);
    }

    void theMouseWalksRedWhiteAndBlueToAWin() {
        Viewer viewer;
        playOnTv(viewer, threeSteps);
        for (const Cell cell : {Cell{1, 0}, Cell{0, 0}, Cell{0, 1}}) {
            viewer.clickTv(cell);
        }
        QCOMPARE(viewer.picture().header.status, Status::Won);
    }

    void aHintIsDrawnOnThePicture() {
        Viewer viewer;
        playOnTv(viewer, "*.*./..../....");
        viewer.clickTv({0, 2});
        while (viewer.control("Read again") == nullptr) {
            viewer.key(Qt::Key_H);
        }
        const QRect marked =
            viewer.panel().rectOf(viewer.view().overlay().marks.back().cell).toRect();
        const QImage tv = viewer.tv()->grab().toImage();
        QVERIFY(std::ranges::any_of(std::array{0, 1, 2}, [&](int inset) {
            return tv.pixelColor(marked.left() + inset, marked.center().y()) ==
                   ui::Look().colour(ui::Hue::Green, 14);
        }));
    }

    void aWideBoardStaysStillUnderTheMouseAndScrollsAtItsEdge() {
        Viewer viewer;
        playOnTv(viewer, wideBoard());
        viewer.panel().reveal({0, 0});
        const QRectF last = viewer.panel().rectOf({19, 0});
        QVERIFY(!last.isEmpty());
        QVERIFY(viewer.panel().rectOf({20, 0}).isEmpty());
        hover(viewer, last.center());
        QCOMPARE(viewer.picture().cursor, (Cell{19, 0}));
        QCOMPARE(viewer.panel().rectOf({19, 0}), last);

        hover(viewer, last.center() + QPointF(last.width(), 0));
        viewer.wait(4s);
        QCOMPARE(viewer.panel().rectOf({39, 0}), last);
        viewer.clickTv({39, 0});
        QCOMPARE((viewer.picture().tiles[{39, 0}]), Tile::Open2);
    }
};

FLAGDAY_SUITE(PlayableTvTest)

} // namespace flagday::test

#include "playable_tv_test.moc"
