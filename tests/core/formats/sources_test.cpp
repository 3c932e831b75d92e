#include "core/formats/grid/sketch.h"
#include "core/formats/image_import.h"
#include "core/screen/lettering.h"
#include "tests/core/edit/sketch.h"
#include "tests/core/formats/samples.h"

#include <QBuffer>
#include <QPainter>
#include <QThread>

namespace flagday::formats {

/// What the editor can start from.
class SourcesTest : public QObject {
    Q_OBJECT

    static QString pasted(const QString& text, GameId game = GameId::Sweeper) {
        Warnings warnings;
        const auto draft = readSketch(text, game, warnings);
        return draft ? edit::samples::sketchOf(*draft) : wording::describe(draft.error());
    }

    static QString inkIn(const Grid<std::uint8_t>& grid, int darkBelow = 0) {
        return rowsOf(grid,
                      [=](int value) {
                          return (darkBelow > 0 ? value < darkBelow : value > 0) ? u'#' : u'.';
                      })
            .join(u'/');
    }

    /// An L, four cells by three.
    static QByteArray pictureOfAnL(const char* format, QColor ground, QColor ink) {
        QImage image(400, 300, QImage::Format_ARGB32);
        image.fill(ground);
        QPainter painter(&image);
        painter.fillRect(0, 0, 100, 300, ink);
        painter.fillRect(0, 200, 300, 100, ink);
        painter.end();
        QBuffer file;
        image.save(&file, format);
        return file.data();
    }

private slots:
    void takesBoardsAndGridsThatCannotBePlayedYet() {
        QCOMPARE(pasted("@.*\n_.."), "@.#/_..");
        QCOMPARE(pasted("flagday 2\n.*_/_..\nshown:\n#../.#."), "o#_/_o.");
        QCOMPARE(pasted("##.\n.#.\n..."), "##./.#./...");
        QCOMPARE(pasted("###\n.*.\n..."), "###/.#./...");
        QCOMPARE(pasted("```\n_..\n.._\n```"), "_../.._");
        QCOMPARE(pasted("x\t\tx\r\n\tx\t\r\n"), "#.#/.#.");
        QCOMPARE(pasted("RRB\nBBR", GameId::Rwb), "##./..#");
        QCOMPARE(pasted("_.*\n...", GameId::Rwb), "..#/...");
    }

    void refusesOtherTextByName() {
        QVERIFY(pasted("Dear Ann, how are you?").contains("not a board"));
        QVERIFY(pasted("..*\n..\n...").contains("ragged"));
        QVERIFY(pasted(QString("*").repeated(33) + '\n' + QString(".").repeated(33), GameId::Rwb)
                    .contains("32x32"));
        QVERIFY(pasted(fixture("pack-1.flagday")).contains("second board"));
    }

    void tracesAPictureWhateverItsTones() {
        for (const QByteArray& bytes : {pictureOfAnL("png", Qt::transparent, Qt::black),
                                        pictureOfAnL("jpeg", Qt::white, Qt::yellow),
                                        pictureOfAnL("bmp", QColor(60, 60, 60), Qt::black)}) {
            const QImage picture = *readTracing(bytes);
            const auto levels = levelsOf(picture, tracedSize(picture, 4, 2));
            QCOMPARE(inkIn(levels, bestThreshold(levels)), "#.../#.../###.");
            QCOMPARE(tracedSize(picture, 2, 2), (Size{2, 2}));
        }
    }

    /// The window reads on such threads, and MinGW ends them wrongly: see build-windows-libraries.
    void readsOnThreadsThatEnd() {
        for (int round = 0; round < 50; ++round) {
            QString sketch;
            const std::unique_ptr<QThread> thread(
                QThread::create([&] { sketch = pasted("..*/..."); }));
            thread->start();
            thread->wait();
            QCOMPARE(sketch, pasted("..*/..."));
        }
    }

    void refusesWhatIsNoWholePicture() {
        QCOMPARE(readTracing("..*/...").error().code, Code::NotAPicture);
        QCOMPARE(readTracing(pictureOfAnL("png", Qt::white, Qt::black).chopped(20)).error().code,
                 Code::DamagedPicture);
        QByteArray huge = pictureOfAnL("bmp", Qt::white, Qt::black);
        huge[19] = huge[23] = 0x27;
        QCOMPARE(readTracing(huge).error().code, Code::PictureTooLarge);
    }

    void lettersAreSpacedWrappedAndCentred() {
        QCOMPARE(inkIn(screen::pixelsOfText("-!", 32)),
                 "........../.......##./.......##./.......##./.#####.##./.......##./........../"
                 ".......##./..........");
        QCOMPARE(screen::pixelsOfText("é", 32), screen::pixelsOfText(" E ", 32));
        QCOMPARE(screen::pixelsOfText("HH HH", 80).size(), (Size{35, 9}));
        QCOMPARE(screen::pixelsOfText("HH HH", 32).size(), (Size{17, 17}));
        QCOMPARE(screen::pixelsOfText("HHHH", 32).size(), (Size{25, 17}));
        QCOMPARE(screen::pixelsOfText("  ", 32).size(), Size());
    }
};

FLAGDAY_SUITE(SourcesTest)

} // namespace flagday::formats

#include "sources_test.moc"
