#include "tests/core/storage/fresh_store.h"

namespace flagday::storage::samples {

class ProgressTest : public QObject {
    Q_OBJECT

    static std::set<QDate> julyDays(const QList<int>& days) {
        std::set<QDate> dates;
        for (const int day : days) {
            dates.insert(QDate(2027, 7, 1).addDays(day - 1));
        }
        return dates;
    }

private slots:
    void aBoardKeepsItsMostStars() {
        FreshStore store;
        const catalog::Record record = designed(1);
        const auto stars = [&] { return store.seenBoards.boardHistory(record.puzzle.board).stars; };
        lose(store, record);
        QCOMPARE(stars(), 0);
        win(store, record, 1000);
        QCOMPARE(stars(), 1);
        store.progress.award(record.puzzle.board, 3);
        store.progress.award(record.puzzle.board, 2);
        win(store, record, 900);
        QCOMPARE(stars(), 3);
        QCOMPARE(store.seenBoards.boardHistory(designed(2).puzzle.board).stars, 0);
    }

    void aWinWaitsForItsParAcrossLaunches() {
        const QTemporaryDir folder;
        Store(folder.path()).progress.awaitPar(designed(1));
        Store store(folder.path());
        const UnratedWin waiting = store.progress.unrated().at(0);
        QCOMPARE(waiting.record, designed(1));
        store.progress.rate(waiting, 2);
        QVERIFY(store.progress.unrated().empty());
        QCOMPARE(store.seenBoards.boardHistory(waiting.record.puzzle.board).stars, 2);
    }

    void aHintStaysWithItsRound() {
        const QTemporaryDir folder;
        const RoundId id = RoundId::createUuid();
        catalog::Record record = dealt(smallRwb);
        record.history.assisted = true;
        Store store(folder.path());
        store.rounds.save(id, record);
        QCOMPARE(store.rounds.load(id)->history.hints, 0);

        catalog::Record hinted = record;
        hinted.history.hints = 3;
        store.rounds.save(id, hinted);
        store.rounds.markAssisted(record.puzzle.board);
        QCOMPARE(store.rounds.load(id), hinted);
    }

    void scoresAreRankedByMovesToo() {
        FreshStore store;
        const auto place = [&](int moves, int millis) {
            return win(store, dealt(smallRwb), millis, "Ann", {.moves = moves});
        };
        for (int hasty = 0; hasty < topPlaces; ++hasty) {
            place(50 + hasty, 1000);
        }
        const ScoreRank careful = place(51, 60'000);
        QCOMPARE(careful.rank, topPlaces + 1);
        QCOMPARE(careful.rankByMoves, 3);
        QVERIFY(careful.inTopTen() && !careful.fewestMoves);
        QVERIFY(!place(70, 60'000).inTopTen());
        QCOMPARE(win(store, dealt(beginner), 1000).rankByMoves, 0);
    }

    void aDayCountsOnce() {
        const QTemporaryDir folder;
        for (const int day : {4, 2, 4}) {
            Store(folder.path()).progress.noteDailyWin({2027, 7, day});
        }
        QCOMPARE(Store(folder.path()).progress.dailyWins(), julyDays({2, 4}));
    }

    void streaks_data() {
        QTest::addColumn<QList<int>>("days");
        QTest::addColumn<int>("current");
        QTest::addColumn<int>("longest");
        QTest::newRow("none") << QList<int>{} << 0 << 0;
        QTest::newRow("today") << QList{4} << 1 << 1;
        QTest::newRow("today is still open") << QList{2, 3} << 2 << 2;
        QTest::newRow("yesterday was missed") << QList{1, 2} << 0 << 2;
        QTest::newRow("begun again") << QList{1, 2, 4} << 1 << 2;
        QTest::newRow("from the month before") << QList{-1, 0, 1, 2, 3, 4} << 6 << 6;
        QTest::newRow("tomorrow was won further east") << QList{3, 4, 5} << 3 << 3;
        QTest::newRow("the clock was put back") << QList{6, 7} << 0 << 2;
    }

    void streaks() {
        QFETCH(const QList<int>, days);
        const Streak streak = streakOf(julyDays(days), {2027, 7, 4});
        QTEST(streak.current, "current");
        QTEST(streak.longest, "longest");
    }
};

FLAGDAY_SUITE(ProgressTest)

} // namespace flagday::storage::samples

#include "progress_test.moc"
