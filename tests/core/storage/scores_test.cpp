#include "core/storage/scores/results_csv.h"
#include "tests/core/storage/fresh_store.h"

namespace flagday::storage::samples {

class ScoresTest : public QObject {
    Q_OBJECT

    static QStringList namesIn(const std::vector<Score>& scores) {
        QStringList names;
        for (const Score& score : scores) {
            names << score.name;
        }
        return names;
    }

private slots:
    void ranksByTimeWithTheEarlierAhead() {
        FreshStore store;
        const catalog::Record record = dealt(beginner);
        QVERIFY(win(store, record, 5000, "a").bestTime);
        const ScoreRank tie = win(store, record, 5000, "b");
        QVERIFY(tie.rank == 2 && !tie.bestTime && !tie.fewestMoves);
        QCOMPARE(win(store, record, 4999, "c").rank, 1);
        for (int rank = 4; rank <= 12; ++rank) {
            QCOMPARE(win(store, record, 9000 + rank, "d").inTopTen(), rank <= 10);
        }
        QCOMPARE(namesIn(store.scores.topTen(tableOf(beginner))).join(""), "cabddddddd");
    }

    void rwbAlsoKeepsTheFewestMoves() {
        FreshStore store;
        const catalog::Record record = dealt(smallRwb);
        win(store, record, 1000, "quick", {.moves = 30});
        const ScoreRank neat = win(store, record, 9000, "neat", {.moves = 12});
        QVERIFY(neat.fewestMoves && !neat.bestTime);
        QVERIFY(!win(store, record, 9500, "same", {.moves = 12}).fewestMoves);
        QCOMPARE(namesIn(store.scores.topTen(rulingOn(record).table, Ranking::FewestMoves)),
                 QStringList({"neat", "same", "quick"}));
    }

    void oneSwitchPlayRanksByScanStepsAlone() {
        FreshStore store;
        catalog::Record record = dealt(beginner);
        record.settings.access = Access::Switch;
        record.history.scanSteps = 90;
        win(store, record, 30'000, "hasty");
        record.history.scanSteps = 40;
        QVERIFY(win(store, record, 400'000, "slow").bestTime);
        QCOMPARE(store.scores.topTen(tableOf(beginner, Access::Switch))[0].scanSteps, 40);
        QVERIFY(store.scores.topTen(tableOf(beginner)).empty());
    }

    void keepsATableForEachSetOfTerms() {
        FreshStore store;
        std::vector<catalog::Record> records(3, dealt(beginner));
        records[1].settings.deal = Deal::Fair;
        records[2].settings.rules = RuleSet::Atari;
        records.push_back(dealt({GameId::Sweeper, {9, 9}, 11, Deal::Random}));
        records.push_back(dealt({GameId::Sweeper, {9, 10}, 10, Deal::Random}));
        records.insert(records.end(), {dealt(smallRwb), designed(1), designed(2), designed(2)});
        records.back().settings.repeat = true;
        for (const catalog::Record& record : records) {
            QCOMPARE(win(store, record, 1000).rank, 1);
        }
        QCOMPARE(win(store, designed(1, "Renamed"), 2000).rank, 2);
        QCOMPARE(store.scores.tables(GameId::Sweeper).size(), 5U);
        const auto tables = store.scores.tables(GameId::Rwb);
        const auto renamed = std::ranges::find(tables, rulingOn(designed(1)).table, &Table::key);
        QVERIFY(tables.size() == 4 && renamed != tables.end());
        QCOMPARE(renamed->title, "Renamed");
    }

    void recordsARoundOnceAndKeepsItsReplay() {
        FreshStore store;
        const RoundId id = RoundId::createUuid();
        catalog::Record record = dealt(beginner);
        addMove(record);
        store.rounds.save(id, record);
        QVERIFY(store.results.finish(id, record, Outcome::Won, {}, "Ann").recorded);
        QVERIFY(!store.results.finish(id, record, Outcome::Won, {}, "Bob").recorded);
        QVERIFY(store.rounds.list().empty());
        store.results.rename(id, "Cy");
        QCOMPARE(namesIn(store.scores.topTen(rulingOn(record).table)), QStringList{"Cy"});
        QCOMPARE(store.scores.record(id), record);
    }

    void aLossIsFinal() {
        FreshStore store;
        const RoundId id = RoundId::createUuid();
        store.results.finish(id, dealt(beginner), Outcome::Lost, {}, "Ann");
        QVERIFY(!store.results.finish(id, dealt(beginner), Outcome::Won, {}, "Ann").recorded);
        const Statistics statistics = store.scores.statistics(GameId::Sweeper);
        QVERIFY(statistics.played == 1 && statistics.won == 0 && !statistics.bestTime);
    }

    void addsUpStatistics() {
        FreshStore store;
        const catalog::Record record = dealt(beginner);
        win(store, record, 10'000, "", {.moves = 9, .bbbv = 10});
        win(store, record, 2000, "", {.moves = 20, .bbbv = 6});
        win(store, record, 0, "", {.moves = 1, .bbbv = 1});
        lose(store, record);
        win(store, record, 5000, "", {.moves = 12, .bbbv = 10});
        const Statistics table = store.scores.statistics(rulingOn(record).table);
        QVERIFY(table.played == 5 && table.won == 4 && table.streak == 1 && table.bestStreak == 3);
        QCOMPARE(table.bestTime, Millis(0));
        QCOMPARE(table.medianTime, Millis(3500));
        QCOMPARE(table.bestRate, 3.0);
        QCOMPARE(table.meanRate, 2.0);
        QCOMPARE(table.fewestMoves, 1);
        QCOMPARE(table.medianMoves, 10.5);

        win(store, dealt({GameId::Sweeper, {16, 16}, 40, Deal::Random}), 60'000);
        const Statistics game = store.scores.statistics(GameId::Sweeper);
        QVERIFY(game.played == 6 && game.streak == 2 && !game.medianTime && !game.bestTime);
        QCOMPARE(store.scores.statistics(tableOf(smallRwb)).played, 0);
    }

    void assistedGamesAndReplayedDealsEnterNothing() {
        FreshStore store;
        catalog::Record helped = dealt(beginner);
        helped.history.assisted = true;
        catalog::Record again = dealt(beginner);
        again.settings.repeat = true;
        win(store, dealt(beginner), 9000);
        for (const catalog::Record& record : {helped, again}) {
            const ScoreRank scoreRank = win(store, record, 1);
            QVERIFY(scoreRank.recorded && scoreRank.rank == 0 && !scoreRank.bestTime);
        }
        lose(store, helped);
        const Statistics statistics = store.scores.statistics(tableOf(beginner));
        QVERIFY(statistics.played == 4 && statistics.assisted == 3 && statistics.streak == 1);
        QCOMPARE(statistics.bestTime, Millis(9000));
        QCOMPARE(store.scores.topTen(tableOf(beginner)).size(), 1U);
    }

    void remembersHowLayoutsWereMet() {
        FreshStore store;
        const auto known = [&](int seed) {
            return store.seenBoards.boardHistory(boardOf(smallRwb, seed));
        };
        QVERIFY(!known(1).met);
        lose(store, designed(1));
        QVERIFY(known(1).met == Exposure::Played && !known(1).solved);
        store.seenBoards.remember(boardOf(smallRwb, 1), Exposure::Edited);
        QVERIFY(known(1).met == (Exposures(Exposure::Played) | Exposure::Edited));
        win(store, dealt(smallRwb, 2), 700);
        win(store, dealt(smallRwb, 2), 900);
        QVERIFY(known(2).met == Exposure::Dealt && known(2).solved &&
                known(2).bestTime == Millis(700));
    }

    void namesStayText() {
        FreshStore store;
        for (const QString& name : hostileTexts()) {
            win(store, designed(1, name.toStdString()), 1000, name);
        }
        QCOMPARE(namesIn(store.scores.topTen(rulingOn(designed(1)).table)), hostileTexts());
    }

    void anOpenDealHasItsOwnTable() {
        FreshStore store;
        catalog::Record record = designed(1);
        record.settings = {.deal = Deal::Open};
        win(store, record, 1234, "a");
        QCOMPARE(store.scores.tables(GameId::Rwb).at(0).key.deal, Deal::Open);
        QVERIFY(store.scores.topTen(tableOf({GameId::Rwb, {6, 6}})).empty());
        QByteArray csv;
        QVERIFY(store.database.reader()([&](Connection& sql) { csv = resultsCsv(sql); }));
        QVERIFY(csv.contains(",open,"));
    }

    void csvIsSafeInASpreadsheet_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cell");
        QTest::newRow("plain") << "Zoë-Ann"
                               << "Zoë-Ann";
        QTest::newRow("quotes") << "a,\"b\""
                                << "a,\"\"b\"\"";
        QTest::newRow("formula") << "=1+1"
                                 << "'=1+1";
        QTest::newRow("after a space") << " @SUM(A1)"
                                       << "' @SUM(A1)";
        QTest::newRow("after a semicolon") << "a;-2"
                                           << "a;'-2";
        QTest::newRow("on a new line") << "a\n+2"
                                       << "a\n'+2";
        QTest::newRow("full width") << "＝1"
                                    << "'＝1";
    }

    void csvIsSafeInASpreadsheet() {
        QFETCH(QString, text);
        QFETCH(QString, cell);
        FreshStore store;
        win(store, designed(1, text.toStdString()), 1234, text);
        QByteArray csv;
        QVERIFY(store.database.reader()([&](Connection& sql) { csv = resultsCsv(sql); }));
        const QByteArrayList lines = csv.replace("\r\n", "\r").split('\r');
        QCOMPARE(lines.size(), 3);
        QVERIFY(lines[0].startsWith("\xEF\xBB\xBFgame,name,board,"));
        QVERIFY(lines[1].startsWith(QString(R"(rwb,"%1","%1",20)").arg(cell).toUtf8()));
        QVERIFY(lines[1].endsWith("Z,6,6,0,,,0,0,1,0,1234,0,20,0,0,0"));
    }
};

FLAGDAY_SUITE(ScoresTest)

} // namespace flagday::storage::samples

#include "scores_test.moc"
