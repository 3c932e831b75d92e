#include "tests/core/storage/filled_store.h"

namespace flagday::storage::samples {

class StrayLogTest : public QObject {
    Q_OBJECT

    using Codes = std::vector<Problem::Code>;

    /// Opens a folder that holds these two, as a crash and a copy would leave it.
    static void checkOpens(const QByteArray& database, const QByteArray& log,
                           const QSet<QString>& rows, bool stray) {
        const QTemporaryDir folder;
        putBytes(folder.filePath("flagday.sqlite"), database);
        putBytes(folder.filePath("flagday.sqlite-wal"), log);
        Store store(folder.path());
        store.database.checkForDamage();
        QVERIFY(!log.isEmpty() && rowsIn(store) == rows);
        QCOMPARE(takeProblems(store), stray ? Codes{Problem::Code::StrayLog} : Codes());
        QVERIFY(!stray || bytesAt(folder.filePath("flagday-stray-1.wal")) == log);
    }

    struct Closed {
        QByteArray bytes;
        QSet<QString> rows;
    };

    static Closed fillAndClose(const QTemporaryDir& folder, int firstSeed, int endSeed) {
        QSet<QString> rows;
        {
            Store store(folder.path());
            fillStore(store, firstSeed, endSeed);
            rows = rowsIn(store);
        }
        return {bytesAt(folder.filePath("flagday.sqlite")), rows};
    }

private slots:
    void aLogIsAppliedToItsOwnFileAlone() {
        const QTemporaryDir folder;
        const QTemporaryDir elsewhere;
        const Closed older = fillAndClose(folder, 0, 5);
        const Closed own = fillAndClose(folder, 5, 10);
        putBytes(elsewhere.filePath("flagday.sqlite"), own.bytes);
        const Closed forked = fillAndClose(elsewhere, 10, 12);
        const Closed foreign = fillAndClose(QTemporaryDir(), 0, 250);

        Store store(folder.path());
        QVERIFY(!store.database.backUpTo(folder.filePath("backup")));
        fillStore(store, 20, 25);
        const QByteArray log = bytesAt(store.database.path() + "-wal");
        checkOpens(own.bytes, log, rowsIn(store), false);
        for (const Closed& other : {older, forked, foreign}) {
            checkOpens(other.bytes, log, other.rows, true);
        }
        Connection backup(folder.filePath("backup"));
        checkOpens(bytesAt(folder.filePath("backup")), log, rowsIn(backup), true);
    }

    void aCopyFromEarlierInALongSittingIsAnotherFile() {
        FreshStore store;
        fillStore(store, 0, 2);
        const QByteArray early = bytesAt(store.database.path());
        fillStore(store, 2, 200);
        const QByteArray log = bytesAt(store.database.path() + "-wal");
        checkOpens(bytesAt(store.database.path()), log, rowsIn(store), false);
        checkOpens(early, log, {}, true);
    }

    void theFilesAndLogsOfOlderReleasesHaveNoStamps() {
        const auto unstamped = [](const QTemporaryDir& folder, int boards) {
            Closed closed = fillAndClose(folder, 0, boards);
            Connection(folder.filePath("flagday.sqlite")).query("PRAGMA application_id = 0");
            closed.bytes = bytesAt(folder.filePath("flagday.sqlite"));
            return closed;
        };
        const QTemporaryDir folder;
        const Closed own = unstamped(folder, 55);
        const Closed foreign = unstamped(QTemporaryDir(), 250);
        Connection release(folder.filePath("flagday.sqlite"));
        release.query("DELETE FROM recent_records");
        const QByteArray log = bytesAt(folder.filePath("flagday.sqlite-wal"));
        checkOpens(own.bytes, log, rowsIn(release), false);
        checkOpens(foreign.bytes, log, foreign.rows, true);

        FreshStore first;
        first.library.add(designed(1).puzzle);
        checkOpens(foreign.bytes, bytesAt(first.database.path() + "-wal"), foreign.rows, true);
    }
};

FLAGDAY_SUITE(StrayLogTest)

} // namespace flagday::storage::samples

#include "stray_log_test.moc"
