#include "tests/app/cli/run_cli.h"

namespace flagday::cli {

class SolveRwbTest : public QObject {
    Q_OBJECT

private slots:
    void givesTheShortestWin() {
        const QJsonObject expected{
            {"winnable", true}, {"moves", "FLU"}, {"par", 3}, {"shortest", true}};
        QCOMPARE(runCli({"solve", "-", "--json"}, "RBR/RB@").json(), expected);
        const Run forPeople = runCli({"solve", "-"}, "RBR/RB@");
        QVERIFY(forPeople.output.contains("shortest"));
        QCOMPARE(forPeople.lines().last(), "FLU");
    }

    void anImpossibleBoardIsAnAnswer() {
        const Run run = runCli({"solve", "-", "--json"}, "@R/RB");
        QCOMPARE(run.status, 0);
        QCOMPARE(run.json()["winnable"], false);
        QVERIFY(run.json()["moves"].isNull());
        const QByteArray words = runCli({"solve", "-"}, "@R/RB").output;
        QVERIFY(words.contains("makes 3") && words.contains("from 1 to 2"));
    }

    void bumpsAreAmongTheMovesButNotInThePar() {
        const QJsonObject json =
            runCli({"solve", "-", "--json"}, "flagday 1\nflip: shown\n\n@BR\nBBB\n").json();
        QVERIFY(json["moves"].toString().size() > json["par"].toInt());
        QCOMPARE(json["shortest"], false);
    }
};

FLAGDAY_SUITE(SolveRwbTest)

} // namespace flagday::cli

#include "solve_rwb_test.moc"
