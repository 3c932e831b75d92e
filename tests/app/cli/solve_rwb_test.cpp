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
        QCOMPARE(json["shortest"], true);
    }

    void playsBlindWithTheBumpsThatItMakes() {
        const QJsonObject json = runCli({"solve", "@BRR/RRRB", "--blind", "--json"}).json();
        const QJsonObject seeing = runCli({"solve", "@BRR/RRRB", "--json"}).json();
        QCOMPARE(json["won"], true);
        QVERIFY(json["moves"].toString().size() > json["par"].toInt());
        QVERIFY(json["blind_par"].toInt() > seeing["par"].toInt());
        QVERIFY(runCli({"solve", "@BRR/RRRB", "--blind"}).output.contains("sees only"));
    }

    void aBlindGameThatIsLostHasNoPar() {
        const Run run = runCli({"solve", "@R/RB", "--blind", "--json"});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.json()["won"], false);
        QVERIFY(run.json()["blind_par"].isNull() && run.json()["par"].isNull());
    }

    void anOpenDealHasTheShortestWinForItsPar() {
        const QString code =
            runCli({"generate", "rwb", "--size", "4x4", "--deal", "open", "--seed", "1"})
                .lines()
                .front();
        QCOMPARE(runCli({"solve", code, "--blind", "--json"}).json()["blind_par"].toInt(),
                 runCli({"solve", code, "--json"}).json()["par"].toInt());
    }
};

FLAGDAY_SUITE(SolveRwbTest)

} // namespace flagday::cli

#include "solve_rwb_test.moc"
