#include "tests/core/atari/programs.h"

#include <QImage>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace flagday::atari {

namespace {

/// Empty if there is none.
QString difference(const Frame& frame, const QImage& expected) {
    QString first;
    int count = 0;
    for (int y = 0; y < Frame::height; ++y) {
        const uchar* const row = expected.constScanLine(y);
        for (int x = 0; x < Frame::width; ++x) {
            if (frame.at(x, y) != row[x] && count++ == 0) {
                first =
                    QString::asprintf("%d,%d is $%02X, not $%02X", x, y, frame.at(x, y), row[x]);
            }
        }
    }
    return count == 0 ? QString() : QString("%1 pixels differ; %2").arg(count).arg(first);
}

} // namespace

class ScenesTest : public QObject {
    Q_OBJECT

private slots:
    void eachIsWhatItsSourceAssemblesTo() {
        SKIP_UNLESS(!QStandardPaths::findExecutable("ca65").isEmpty(), "No ca65");
        const QTemporaryDir folder;
        const QDir scenes(test::dataPath("scenes"));
        const QString object = folder.filePath("scene.o");
        const QString program = folder.filePath("scene.xex");
        for (const auto& scene : test::readTable(test::dataPath("scenes/scenes.tsv"))) {
            const QString name = scenes.filePath(scene["name"]);
            QCOMPARE(QProcess::execute("ca65", {"-o", object, name + ".s"}), 0);
            QCOMPARE(QProcess::execute("ld65",
                                       {"-C", scenes.filePath("xex.cfg"), "-o", program, object}),
                     0);
            QVERIFY2(test::readFile(program.toStdString()) ==
                         test::readFile(name.toStdString() + ".xex"),
                     qPrintable(name));
        }
    }

    void matchesEveryPixel_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("isPal");
        QTest::addColumn<QString>("picture");
        const auto scenes = test::readTable(test::dataPath("scenes/scenes.tsv"));
        QCOMPARE(scenes.size(), 44);
        for (const auto& scene : scenes) {
            const QString name = scene["name"];
            const bool differ = scene["pal_ntsc_differ"] == "yes";
            QTest::addRow("%s PAL", qPrintable(name)) << name << true << name + ".pal.png";
            QTest::addRow("%s NTSC", qPrintable(name))
                << name << false << name + (differ ? ".ntsc.png" : ".pal.png");
        }
    }

    void matchesEveryPixel() {
        QFETCH(QString, name);
        QFETCH(bool, isPal);
        QFETCH(QString, picture);
        const QImage expected =
            QImage::fromData(test::readFile(test::dataPath("scenes/" + picture.toStdString())));
        QCOMPARE(expected.format(), QImage::Format_Grayscale8);
        QCOMPARE(expected.size(), QSize(Frame::width, Frame::height));

        Machine machine = after(settlingFrames, sceneProgram(name), isPal ? Tv::Pal : Tv::Ntsc);
        QCOMPARE(difference(machine.frame(), expected), "");
        machine.setTracing(false);
        QVERIFY(!machine.runFrame());
        QCOMPARE(difference(machine.frame(), expected), "");
    }
};

FLAGDAY_SUITE(ScenesTest)

} // namespace flagday::atari

#include "scenes_test.moc"
