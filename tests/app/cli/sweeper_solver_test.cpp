#include "tests/app/cli/run_cli.h"

namespace flagday::cli {

class SweeperSolverTest : public QObject {
    Q_OBJECT

private slots:
    void printsOddsAndTrustsNoFlag() {
        const Run run = runCli({"odds", "-"}, "3x2x2\n1FH\nHHH\n");
        QCOMPARE(run.output, "x\ty\tp_mine\n1\t0\t0.333333333333333\n2\t0\t0.5\n"
                             "0\t1\t0.333333333333333\n1\t1\t0.333333333333333\n2\t1\t0.5\n");
        QCOMPARE(runCli({"odds", "-", "--json"}, "3x2x1\n1HH\n11H\n").json(),
                 QJsonObject({{"x", 1}, {"y", 0}, {"p_mine", 1}}));
    }

    void namesAContradictoryPosition() {
        QVERIFY(runCli({"odds", "-"}, "3x2x4\n1HH\nHHH\n").failed(1, "contradictory"));
    }

    void tellsWhetherABoardNeedsAGuess() {
        for (const char* command : {"info", "solve"}) {
            const auto noGuess = [&](const char* grid) {
                return runCli({command, grid, "--json"}).json().value("no_guess");
            };
            QCOMPARE(noGuess("@..*/...*"), QJsonValue(true));
            QCOMPARE(noGuess("@..*/...."), QJsonValue(false));
            QCOMPARE(noGuess("...*/...*"), QJsonValue(QJsonValue::Null));
        }
    }

    void explainsABoardThatAPlayerThoughtUnsolvable() {
        const QJsonObject solved =
            runCli({"solve", "9x9:4,4,m00b7d48a3e0231c419200", "--json"}).json();
        QCOMPARE(solved["no_guess"], QJsonValue(true));
        const QJsonObject last = solved["steps"].toArray().last().toObject();
        QVERIFY(last["text"].toString().endsWith("safe."));
        QVERIFY(!last["safe"].toArray().isEmpty());
    }

    void endsWithTheSafestGuessWhenStuck() {
        const Run run = runCli({"solve", "@..*/...."});
        QVERIFY(run.output.contains("mine chance of 50%.\n    Safest: 3,0\n"));
    }

    void picksAStartWhereTheBoardNamesNone() {
        const QJsonObject solved = runCli({"solve", "...*/....", "--json"}).json();
        QCOMPARE(solved["start"], QJsonValue(QJsonArray{3, 1}));
        QCOMPARE(solved["cleared"], QJsonValue(true));
    }
};

FLAGDAY_SUITE(SweeperSolverTest)

} // namespace flagday::cli

#include "sweeper_solver_test.moc"
