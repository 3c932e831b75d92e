#include "core/formats/native/draft_text.h"
#include "core/storage/library/markbook.h"
#include "core/storage/sql/schema.h"
#include "tests/core/storage/child.h"
#include "tests/core/storage/filled_store.h"
#include "tests/support/boards.h"

#include <QTimeZone>

namespace flagday::storage::samples {

/// Each fixture was dumped from the release that wrote its version, and holds the same things.
class VersionsTest : public QObject {
    Q_OBJECT

    static void restoreDump(int version, const QString& path) {
        Connection sql(path);
        const QString dump =
            test::readFile(test::dataPath("storage/v" + std::to_string(version) + ".sql"));
        for (const QString& statement : dump.split(";\n", Qt::SkipEmptyParts)) {
            sql.query(statement);
        }
        QVERIFY(!sql.takeFailure());
        QCOMPARE(versionOf(sql), version);
    }

private slots:
    void opensEveryVersion_data() {
        QTest::addColumn<int>("version");
        for (int version = 1; version <= schemaVersion; ++version) {
            QTest::addRow("v%d", version) << version;
        }
    }

    void opensEveryVersion() {
        QFETCH(int, version);
        const QTemporaryDir folder;
        restoreDump(version, folder.filePath("flagday.sqlite"));
        Store store(folder.path());

        const catalog::Record unfinished{{test::minedBoard("*../.../*.@")},
                                         {.rules = RuleSet::Atari, .deal = Deal::Random},
                                         {{{Millis(900), {MoveKind::Flag, {0, 0}}}}, Millis(4000)}};
        const auto id =
            store.rounds.find({GameId::Sweeper, {3, 3}, 2, Deal::Random, RuleSet::Atari});
        QCOMPARE(store.rounds.load(id.value_or(RoundId())), unfinished);

        const catalog::Record won{{test::rwbBoard("@r/bb"), "Été", "Ann"},
                                  {.origin = Origin::Designed},
                                  {{{Millis(1500), {MoveKind::Try, {1, 0}}}}, Millis(1500)}};
        const Score score = store.scores.topTen(rulingOn(won).table).at(0);
        QCOMPARE(score.name, "Zoë");
        QCOMPARE(store.scores.record(score.id), won);
        QCOMPARE(store.scores.statistics(GameId::Rwb).played, 2);

        const LibraryBoard board = store.library.page({"ete"}, 0, 1).at(0);
        QCOMPARE(board.puzzle, won.puzzle);
        if (version >= 3) {
            QCOMPARE(store.packs.puzzle(store.packs.entries(1).at(0))->board, won.puzzle.board);
        }
        if (version >= 7) {
            QCOMPARE(store.packs.find(1)->revision, 3);
            store.database.read([](Connection& sql) {
                QCOMPARE(readMarkbook(sql, {"w1"}, {}).at(0).player, "=Ann");
            });
        }
        QCOMPARE(board.boardHistory.bestTime, Millis(1500));
        QCOMPARE(store.database.read("SELECT draft FROM drafts")[0][0], QByteArray("draft"));
        QCOMPARE(win(store, won, 2000).rank, 2);
        QVERIFY(!store.database.takeProblem());
    }

    void anUpgradeIsBackedUpFirst() {
        for (int version = 1; version < schemaVersion; ++version) {
            const QTemporaryDir folder;
            restoreDump(version, folder.filePath("flagday.sqlite"));
            const QSet<QString> before = [&] {
                Connection old(folder.filePath("flagday.sqlite"));
                return rowsIn(old);
            }();
            Store store(folder.path());
            const KeptBackup kept = keptBackups(folder.path()).at(0);
            QCOMPARE(kept.occasion, KeptBackup::Occasion::BeforeUpgrade);
            QVERIFY(rowsIn(*readBackup(kept.path, version)->tables) == before);
            QVERIFY(!store.database.restore(*readBackup(kept.path)));
            QCOMPARE(store.library.count(), 1);
        }
    }

    void oldWinsKeepAStarAndWaitForMore() {
        const QTemporaryDir folder;
        restoreDump(1, folder.filePath("flagday.sqlite"));
        Store store(folder.path());
        const catalog::Board board = test::rwbBoard("@r/bb");
        QCOMPARE(store.seenBoards.boardHistory(board).stars, 1);
        const std::vector<UnratedWin> wins = store.progress.unrated();
        QVERIFY(wins.size() == 1 && wins[0].record.puzzle.board == board);
        QVERIFY(store.progress.dailyWins().empty());
    }

    void oldDailyWinsCountOnlyOnTheirOwnDay() {
        const QDate day(2026, 12, 24);
        for (const int daysLate : {0, 1}) {
            const QTemporaryDir folder;
            const QString path = folder.filePath("flagday.sqlite");
            restoreDump(1, path);
            Connection(path).query("UPDATE score_tables SET title = 'Brett des Tages 2026-12-24'");
            Connection(path).query(
                "UPDATE results SET finished_at = ?",
                {day.addDays(daysLate).endOfDay(QTimeZone::utc()).toMSecsSinceEpoch()});
            Connection(path).query("UPDATE result_records SET record = "
                                   "CAST(replace(record, 'designed', 'daily') AS BLOB)");
            QCOMPARE(Store(folder.path()).progress.dailyWins(),
                     daysLate == 0 ? std::set{day} : std::set<QDate>());
        }
    }

    void theDraftsOfVersion1BecomeDraftsWithoutAHome() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("flagday.sqlite");
        restoreDump(1, path);
        const QByteArray text = test::readFile(test::dataPath("formats/draft-1.txt"));
        const catalog::GameDraft old = *formats::readDraft(text);
        Connection(path).query("REPLACE INTO drafts VALUES (?, ?)", {fieldOf(old.game), text});
        const KeptDraft kept = Store(folder.path()).drafts.page({.game = old.game}, 0, 1).at(0);
        QVERIFY(kept.draft == old.draft && !kept.target);
    }

#ifdef __unix__
    void aStreakThatWasOpenInUtcSurvivesTheLocalDate_data() {
        QTest::addColumn<QByteArray>("zone");
        QTest::newRow("a day ahead") << QByteArray("XXX-24");
        QTest::newRow("level") << QByteArray("XXX0");
        QTest::newRow("a day behind") << QByteArray("XXX24");
    }

    void aStreakThatWasOpenInUtcSurvivesTheLocalDate() {
        QFETCH(const QByteArray, zone);
        const QTemporaryDir folder;
        restoreDump(4, folder.filePath("flagday.sqlite"));
        Connection(folder.filePath("flagday.sqlite"))
            .query(
                "INSERT INTO daily_wins VALUES (date('now', '-1 day')), (date('now', '-2 day'))");
        QVERIFY(Child([&] {
                    qputenv("TZ", zone);
                    tzset();
                    const int streak =
                        streakOf(Store(folder.path()).progress.dailyWins(), QDate::currentDate())
                            .current;
                    return streak == (zone == "XXX-24" ? 3 : 2);
                }).succeeded());
    }

    void anOldVersionIsReadWholeWhereItCannotBeUpgraded() {
        const QTemporaryDir folder;
        restoreDump(1, folder.filePath("flagday.sqlite"));
        QVERIFY(Child([&] {
                    forbidWriting();
                    Store store(folder.path());
                    return store.library.count() == 1 && store.rounds.list().size() == 1 &&
                           store.scores.statistics(GameId::Rwb).played == 2;
                }).succeeded());
    }
#endif
};

FLAGDAY_SUITE(VersionsTest)

} // namespace flagday::storage::samples

#include "versions_test.moc"
