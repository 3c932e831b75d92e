#include "tests/app/cli/run_cli.h"

#include <QImage>
#include <QTemporaryDir>

namespace flagday::cli {

class RenderTest : public QObject {
    Q_OBJECT

    static QString scene(const std::string& name) {
        return test::dataPath("scenes/" + name).c_str();
    }

    static Run render(const QStringList& arguments, const QByteArray& input = {}) {
        return runCli(QStringList{"render", "-o", "-"} + arguments, input);
    }

    static QImage rendered(const QStringList& arguments, const QByteArray& input = {}) {
        return QImage::fromData(render(arguments, input).output);
    }

    /// A program that starts at $2000 with these three bytes.
    static QByteArray program(const char* hex) {
        return QByteArray::fromHex(QByteArray("ffff 0020 0220") + hex + "e002 e102 0020");
    }

private slots:
    void drawsAProgramAsItsReferenceFrame() {
        const QString xex = scene("frame_timing.xex");
        QCOMPARE(rendered({xex, "--indexed"}), QImage(scene("frame_timing.pal.png")));
        QCOMPARE(rendered({"-", "--indexed", "--tv", "NTSC"}, test::readFile(xex.toStdString())),
                 QImage(scene("frame_timing.ntsc.png")));
        QVERIFY(rendered({xex, "--frames", "1"}) != rendered({xex}));
    }

    void drawsABoardInColour() {
        for (const char* tv : {"pal", "ntsc"}) {
            const QImage image = rendered({"R@/BB", "--tv", tv});
            QCOMPARE(image.size(), QSize(336, 240));
            const QColor playersSquare = image.pixelColor(170, 90);
            QVERIFY(playersSquare.blue() > playersSquare.red() + playersSquare.green());
            QCOMPARE(rendered({"-", "--tv", tv}, "R@\nBB\n"), image);
        }
    }

    void takesTheLargestMbfForABoard() {
        QVERIFY(!rendered({"-"}, QByteArray::fromHex("ffff 0001 0000")).isNull());
    }

    void namesWhatStopsAProgram() {
        QVERIFY(render({"-"}, program("205ce4")).failed(1, "$E45C"));
        QVERIFY(render({"-"}, program("ea02ea")).failed(1, "$02 at $2001"));
        QVERIFY(render({"-"}, program("4c0020").left(8)).failed(1, "truncated"));
        QVERIFY(render({"missing.xex"}).failed(1, "missing.xex"));
        QVERIFY(render({QString(test::dataPath("programs/needs-the-os.xex").c_str())})
                    .failed(1, "has no OS ROM"));
    }

    void refusesWrongOptions() {
        QVERIFY(runCli({"render", "R@/BB"}).failed(2, "--output"));
        QVERIFY(render({"R@/BB", "--tv", "secam"}).failed(2, "ntsc"));
        QVERIFY(render({"R@/BB", "--frames", "0"}).failed(2, "--frames"));
        QVERIFY(render({"R@/BB", "--frames", "100001"}).failed(2, "100000"));
    }

    void convertsABoardToAProgramThatRuns() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("game.XEX");
        const Run run = runCli({"convert", "-", path}, "Corner\n*..\n..@\n");
        QCOMPARE(run.status, 0);
        QCOMPARE(run.errors, "");
        QVERIFY(!rendered({path}).allGray());
    }

    void refusesToConvertABoardTooLargeForTheAtari() {
        const Run run =
            runCli({"convert", "-", "-", "--to", "xex"}, QByteArray("*.\n").repeated(17));
        QVERIFY(run.failed(1, "30x16"));
    }
};

FLAGDAY_SUITE(RenderTest)

} // namespace flagday::cli

#include "render_test.moc"
