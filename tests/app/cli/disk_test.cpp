#include "tests/app/cli/run_cli.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QTemporaryDir>

namespace flagday::cli {

class DiskTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

private slots:
    void writesAnImageWithNoInput() {
        const QString path = folder_.filePath("Games.ATR");
        QCOMPARE(runCli({"disk", "-o", path}).status, 0);
        QCOMPARE(QFileInfo(path).size(), 92176);
    }

    void writesAProgramThatRunsAndSaysWhatIsLeftOut() {
        const QString path = folder_.filePath("games.xex");
        const QString wide = "*" + QString(30, '.') + "/" + QString(31, '.');
        const Run run = runCli({"disk", "R@/BB", wide, "-", "-o", path, "--json"}, "*./.@");
        QCOMPARE(run.json()["boards"], 2);
        QCOMPARE(run.json()["left_out"].toArray().at(0)["reason"], "too_large");
        QVERIFY(run.errors.contains("Board 1 is left out. This board is 31x2"));
        QCOMPARE(runCli({"render", path, "-o", "-"}).status, 0);
    }

    void writesNothingAfterAMistake() {
        const QString path = folder_.filePath("none.atr");
        QVERIFY(runCli({"disk", "R@/BB"}).failed(2, "--output"));
        QVERIFY(runCli({"disk", "-o", folder_.filePath("games.png")}).failed(2, "--output"));
        QVERIFY(runCli({"disk", "R@/BB", "missing.flagday", "-o", path}).failed(1, "missing"));
        QVERIFY(!QFileInfo::exists(path));
    }
};

FLAGDAY_SUITE(DiskTest)

} // namespace flagday::cli

#include "disk_test.moc"
