#include "core/formats/card/qr.h"
#include "tests/app/cli/run_cli.h"

#include <QTemporaryDir>

namespace flagday::cli {

class CommandsTest : public QObject {
    Q_OBJECT

    static Run runLine(const QString& line) { return runCli(QProcess::splitCommand(line)); }

    static QString pack() { return test::dataPath("formats/pack-1.flagday").c_str(); }

private slots:
    void helpAndVersion() {
        QVERIFY(runLine("--version").output.startsWith("flagday-cli 1."));
        QVERIFY(runLine("--help").output.contains("generate"));
        const Run help = runLine("generate --help");
        QCOMPARE(help.status, 0);
        QVERIFY(help.output.contains("--size WxH"));
    }

    void failures_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("cause");
        const auto add = [](const char* line, int status, const char* cause) {
            QTest::newRow(line) << status << QByteArray(cause);
        };
        add("--json", 2, "command");
        add("dance", 2, "dance");
        add("info", 2, "INPUT");
        add("info a b", 2, "INPUT");
        add("info R@/BB --loud", 2, "loud");
        add("generate chess --size 4x4", 2, "rwb");
        add("generate rwb", 2, "--size");
        add("generate rwb --size 4", 2, "--size");
        add("generate rwb --size 4x4 --mines 2", 2, "mines");
        add("generate rwb --size 4x4 --count 0", 2, "--count");
        add("generate rwb --size 4x4 --deal kind", 2, "fair");
        add("generate sweeper --size 9x9 --deal open", 2, "no such deal");
        add("convert R@/BB -", 2, "--to");
        add("convert R@/BB out.doc", 2, "--to");
        add("info missing.mbf", 1, "missing.mbf");
        add("info -", 1, "empty");
        add("info R@/BX", 1, "line 1, column 5");
        add("info /dev/zero", 1, "16 MiB");
        add("info 9x9n10#123", 1, "seed");
        add("info R@/BB --board 2", 1, "no board 2");
        add("generate rwb --size 33x4", 1, "32");
        add("generate sweeper --size 99999999999x99999999999", 1, "255");
        add("generate rwb --size 4x4 --start 4,0", 1, "start");
        add("generate sweeper --size 4x4 --mines 8", 1, "7 mines");
        add("generate sweeper --size 4x4 --mines 16 --deal random", 1, "15 mines");
        add("convert R@/BB - --to ptt", 1, "Sweeper");
        add("convert R@/BB /no/such/folder/a.flagday", 1, "written");
    }

    void failures() {
        QFETCH(int, status);
        QFETCH(QByteArray, cause);
        const Run run = runLine(QTest::currentDataTag());
        QVERIFY2(run.failed(status, cause), run.errors);
    }

    void infoDescribesRwb() {
        const Run run = runCli({"info", "-", "--json"}, "<b>x</b>\n@R\nRB\n");
        QCOMPARE(run.status, 0);
        const QJsonObject expected{{"game", "rwb"},
                                   {"width", 2},
                                   {"height", 2},
                                   {"rows", QJsonArray{"BR", "RB"}},
                                   {"start", QJsonArray{0, 0}},
                                   {"title", "<b>x</b>"},
                                   {"author", ""},
                                   {"note", ""},
                                   {"pack", QJsonValue()},
                                   {"grade", QJsonValue()},
                                   {"shown", QJsonArray{"#.", ".."}},
                                   {"flip", "all"},
                                   {"winnable", false}};
        QCOMPARE(run.json(), expected);
        QVERIFY(runLine("info B@/BR").output.simplified().contains("Can be won yes"));
    }

    void infoDescribesSweeper() {
        const QJsonObject info = runLine("--json info 9x9:8,7,mbc8c1c1ac12462a601fa8").json();
        QCOMPARE(info["mines"], 10);
        QCOMPARE(info["bbbv"], 20);
        QCOMPARE(info["openings"], 3);
        QCOMPARE(info["start"], (QJsonArray{8, 7}));
        QCOMPARE(info["rows"][1], "...*...**");
        QVERIFY(runLine("info *./.. --json").json()["start"].isNull());
    }

    void infoAndSolveKnowHolesCluesAndNotes() {
        const QByteArray text = "flagday 2\npack: Tiny\n---\nnote: Hi\n.*_/_..\nshown:\n#../.#.";
        const QJsonObject info = runCli({"info", "-", "--json", "--board", "1"}, text).json();
        QCOMPARE(info["rows"], (QJsonArray{".*_", "_.."}));
        QCOMPARE(info["shown"], (QJsonArray{"#..", ".#."}));
        QCOMPARE(info["note"], "Hi");
        QCOMPARE(info["pack"], "Tiny");
        QCOMPARE(info["grade"], "easy");
        QCOMPARE(info["no_guess"], true);
        const QJsonObject solved = runCli({"solve", "-", "--json"}, text).json();
        QCOMPARE(solved["no_guess"], true);
        QVERIFY(solved["start"].isNull());
    }

    void infoTakesAPackOrOneOfItsBoards() {
        QCOMPARE(runCli({"info", pack(), "--json"}).lines().size(), 2);
        QCOMPARE(runCli({"info", pack(), "--json", "--board", "2"}).json()["title"], "Café");
    }

    void infoReadsItsOwnJson() {
        const Run first = runCli({"info", pack(), "--json"});
        const Run again = runCli({"info", "-", "--json"}, first.output);
        QCOMPARE(again.output + again.errors, first.output);
    }

    void aWarningGoesToStandardErrorAndIsNoFailure() {
        const Run run = runLine("info *2/11 --json");
        QCOMPARE(run.status, 0);
        QCOMPARE(run.json()["mines"], 1);
        QVERIFY(run.errors.contains("row 1, column 2"));
    }

    void convertWritesNoPackTooLargeToOpen() {
        const QTemporaryDir folder;
        const QByteArray code =
            runLine("generate sweeper --size 255x255 --deal random --seed 1").output;
        QVERIFY(runCli({"convert", "-", folder.filePath("a.flagday")}, code.repeated(260))
                    .failed(1, "16 MiB"));
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void generateRepeatsBySeedAndItsCodesOpen() {
        const QString line = "generate rwb --size 5x4 --start 1,2 --count 20 --seed ";
        const Run codes = runLine(line + "7");
        QCOMPARE(codes.lines().size(), 20);
        QCOMPARE(runLine(line + "7").output, codes.output);
        QVERIFY(runLine(line + "8").output != codes.output);
        const Run boards = runLine(line + "7 --json");
        const Run infos = runCli({"info", "-", "--json"}, codes.output);
        for (int index = 0; index < 20; ++index) {
            QCOMPARE(infos.json(index)["rows"], boards.json(index)["rows"]);
            QCOMPARE(infos.json(index)["start"].toArray(), (QJsonArray{1, 2}));
            QCOMPARE(infos.json(index)["winnable"], true);
        }
    }

    void generateChoosesAMineCountAndDropsAStartThatHasNoRoom() {
        QCOMPARE(runLine("generate sweeper --size 30x16 --json").output.count('*'), 99);
        QCOMPARE(runLine("generate sweeper --size 20x16 --json").output.count('*'), 50);
        const QString crowded = "generate sweeper --size 4x4 --deal random --json --mines ";
        QVERIFY(runLine(crowded + "7").json()["start"].isArray());
        QVERIFY(runLine(crowded + "8").json()["start"].isNull());
    }

    void convertDrawsACardWithNoDisplay() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("card.png");
        const Run run = runCli({"convert", pack(), path, "--board", "2"});
        QCOMPARE(run.errors.isEmpty(), formats::hasQrCodes());
        QCOMPARE(runCli({"info", path, "--json"}).json()["title"], "Café");
        QVERIFY(runCli({"info", "-"}, test::readFile(path.toStdString()).first(999))
                    .failed(1, "picture"));
    }

    void convertWritesByExtensionAndSaysWhatItDrops() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("board.MBF");
        const Run run = runCli({"convert", "@../..*", path});
        QCOMPARE(run.status, 0);
        QVERIFY(run.errors.contains("start tile"));
        QCOMPARE(test::readFile(path.toStdString()).toHex(), "030200010201");
        const Run hex = runCli({"convert", path, "-", "--to", "mbf-hex"});
        QCOMPARE(hex.output + hex.errors, "03 02 00 01 02 01\n");

        QVERIFY(runCli({"convert", pack(), path}).failed(1, "pack"));
        QCOMPARE(test::readFile(path.toStdString()).size(), 6);
        QCOMPARE(runCli({"convert", pack(), "-", "--to", "flagday"}).output,
                 test::readFile(pack().toStdString()));
    }
};

FLAGDAY_SUITE(CommandsTest)

} // namespace flagday::cli

#include "commands_test.moc"
