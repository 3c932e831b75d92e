#include "tests/app/cli/run_cli.h"
#include "tests/support/suite.h"

#include <QJsonArray>

namespace flagday::cli {

class ReviewCommandsTest : public QObject {
    Q_OBJECT

    static QByteArray replayEndingIn(const QByteArray& moves) {
        return "flagday replay 1\nelapsed-ms: 1500\n---\ngame: sweeper\n\n...*\n....\n---\n"
               "0 dig 0,0\n" +
               moves;
    }

private slots:
    void reviewsAReplayOfOurs() {
        const QJsonObject review =
            runCli({"review", "-", "--json"}, replayEndingIn("1500 dig 3,0")).json();
        QCOMPARE(review["outcome"], "lost");
        QCOMPARE(review["time_ms"], 1500);
        QCOMPARE(review["bbbv"], 2);
        QCOMPARE(review["bbbv_solved"], 1);
        QVERIFY(review["clicks"].isNull());
        QCOMPARE(review["moves"][0]["verdict"], "opening");
        QCOMPARE(
            review["moves"][1].toObject(),
            QJsonObject(
                {{"ms", 1500}, {"cell", QJsonArray{3, 0}}, {"verdict", "forced"}, {"p_mine", .5}}));
        QVERIFY(runCli({"review", "-"}, replayEndingIn("1500 dig 3,1"))
                    .output.contains("Survived 1 forced guess."));
        QCOMPARE(runCli({"review", "-", "--json"}, replayEndingIn("")).json()["outcome"], "open");
    }

    void reviewsItAgainAsRawvf() {
        const Run written =
            runCli({"convert", "-", "-", "--to", "rawvf"}, replayEndingIn("1500 dig 3,1"));
        const QJsonObject review = runCli({"review", "-", "--json"}, written.output).json();
        QCOMPARE(review["outcome"], "won");
        QCOMPARE(review["time_ms"], 1500);
        QCOMPARE(review["clicks"], 2);
    }

    void refusesToReviewABoard() {
        QVERIFY(runCli({"review", "@..*/...."}).failed(1, "not a replay"));
        QVERIFY(runCli({"convert", "@..*/....", "-", "--to", "rawvf"}).failed(1, "only a board"));
    }

    void advisesOnAPosition() {
        const QJsonObject safe = runCli({"advise", "-", "--json"}, "3x2x1\n1HH\n11H\n").json();
        QCOMPARE(safe, QJsonObject({{"safe", QJsonArray{QJsonArray{2, 0}, QJsonArray{2, 1}}},
                                    {"mines", QJsonArray{QJsonValue(QJsonArray{1, 0})}}}));
        const QJsonObject guess = runCli({"advise", "-", "--json"},
                                         "7x5x9\nH22HH2H\n12H4HHH\n0124HHH\n001HHHH\n0012HHH\n")
                                      .json();
        QCOMPARE(guess["guess"], QJsonValue(QJsonArray{4, 4}));
        QCOMPARE(guess["p_win"].toDouble(), 9. / 17);
        QVERIFY(runCli({"advise", "-"}, "3x2x4\n1HH\nHHH\n").failed(1, "contradictory"));
    }

    void solvesByGuessing() {
        const QJsonObject top = runCli({"solve", "@..*/....", "--guess", "--json"}).json();
        const QJsonObject bottom = runCli({"solve", "@.../...*", "--guess", "--json"}).json();
        QCOMPARE(top["guesses"].toArray().size(), 1);
        QCOMPARE(top["guesses"], bottom["guesses"]);
        QVERIFY(top["won"].toBool() != bottom["won"].toBool());
        QVERIFY(runCli({"solve", "@R/BR", "--guess"}).failed(1, "only for Sweeper"));
    }
};

FLAGDAY_SUITE(ReviewCommandsTest)

} // namespace flagday::cli

#include "review_test.moc"
