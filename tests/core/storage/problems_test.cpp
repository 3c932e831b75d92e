#include "core/storage/sql/database_file.h"
#include "core/storage/sql/schema.h"
#include "tests/core/storage/child.h"
#include "tests/core/storage/fresh_store.h"
#include "ui/wording/errors/store_problems.h"

#include <QOperatingSystemVersion>

namespace flagday::storage::samples {

constexpr bool onWindows =
    QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;

class ProblemsTest : public QObject {
    Q_OBJECT

    using Codes = std::vector<Problem::Code>;
    using enum Problem::Code;

    std::optional<QTemporaryDir> folder_;

    QString folder() const { return folder_->path(); }
    QString file() const { return folder_->filePath("flagday.sqlite"); }
    static QByteArray bytesOf(const QString& path) { return test::readFile(path.toStdString()); }

    void overwrite(qint64 from, const QByteArray& bytes) const {
        QFile database(file());
        QVERIFY(database.open(QIODevice::ReadWrite) && database.seek(from));
        database.write(bytes);
    }

    static bool hasScores(Store& store, std::size_t count) {
        return store.scores.topTen(tableOf(beginner)).size() == count;
    }

private slots:
    void init() {
        folder_.emplace();
        Store store(folder());
        win(store, dealt(beginner), 5000);
    }

    void opensInAFolderWithAnAwkwardName() {
        const QString awkward =
            folder_->filePath(onWindows ? "new/a b#d%41 é'" : "new/a b?c#d%41 é'");
        Store store(awkward);
        QVERIFY(win(store, dealt(beginner), 1).recorded);
        QVERIFY(QFile::exists(awkward + "/flagday.sqlite") && !store.database.takeProblem());
    }

    void savesInAFolderThatIsNamedAsOnAServer() {
        QCOMPARE(uriOf("//Server/pupils/a b", "rw"), "file:////Server/pupils/a%20b?mode=rw");
        QCOMPARE(uriOf("C:/a", "ro"), "file:///C:/a?mode=ro");
        // Windows would need a real server. Elsewhere, two slashes are as good as one.
        if (onWindows) {
            return;
        }
        const QString server = '/' + file();
        const auto opened = openDatabaseFile(server);
        QVERIFY(opened && !(*opened)->transact("BEGIN", [](Connection& sql) {
            sql.query("UPDATE results SET name = 'Bob'");
        }));
        QCOMPARE((*opened)->value("PRAGMA journal_mode"), "delete");
        QCOMPARE(Connection(readOnlyUrisOf(server).first()).value("SELECT name FROM results"),
                 "Bob");
    }

    void setsDamagedFilesAsideAndOverwritesNone() {
        QVERIFY(!Store(folder()).database.backUp());
        QMap<QString, QByteArray> kept;
        for (const char* rubbish : {"not a database", "nor is this one"}) {
            overwrite(0, rubbish);
            const QByteArray damaged = bytesOf(file());
            Store store(folder());
            const auto problem = store.database.takeProblem();
            QVERIFY(problem && problem->code == SetAside && !store.database.takeProblem());
            QVERIFY(wording::describe(*problem).contains(QDir::toNativeSeparators(problem->path)));
            kept.insert(problem->path, damaged);
            QVERIFY(hasScores(store, 1) && problem->recovery.holdings.results == 1);
        }
        QCOMPARE(kept.size(), 2);
        for (const QString& path : kept.keys()) {
            QCOMPARE(bytesOf(path), kept[path]);
        }
    }

    void setsAsideAFileThatWasCutShort() {
        QFile::resize(file(), QFileInfo(file()).size() / 2);
        Store store(folder());
        QVERIFY(win(store, dealt(beginner), 9000).recorded);
        QCOMPARE(takeProblems(store), Codes{SetAside});
    }

    void keepsTheScoreThatFindsLateDamage() {
        const qint64 page = 4096;
        const qint64 root = Connection(file())
                                .value("SELECT rootpage FROM sqlite_master WHERE name = 'totals'")
                                .toLongLong();
        overwrite((root - 1) * page, QByteArray(page, 'x'));
        Store store(folder());
        QVERIFY(hasScores(store, 1) && !store.database.takeProblem());
        QCOMPARE(win(store, dealt(beginner), 9000).rank, 2);
        QCOMPARE(takeProblems(store), Codes{SetAside});

        QCOMPARE(store.scores.statistics(GameId::Sweeper).played, 2);
    }

    void leavesANewerDatabaseAlone() {
        Connection(file()).query(QString("PRAGMA user_version = %1").arg(schemaVersion + 1));
        const QByteArray before = bytesOf(file());
        {
            Store store(folder());
            QVERIFY(win(store, dealt(beginner), 9000).waiting && hasScores(store, 1));
            QVERIFY(!store.library.add(designed(1).puzzle));
            QCOMPARE(takeProblems(store), Codes{Newer});
        }
        QCOMPARE(bytesOf(file()), before);
        QCOMPARE(QDir(folder()).entryList(QDir::Files).size(), 1);
    }

#ifdef __unix__
    void readsFromAReadOnlyFolder_data() {
        QTest::addColumn<bool>("folderToo");
        QTest::newRow("file") << false;
        QTest::newRow("file and folder") << true;
    }

    void readsFromAReadOnlyFolder() {
        QFETCH(bool, folderToo);
        using std::filesystem::perms;
        std::filesystem::permissions(file().toStdString(), perms(0444));
        std::filesystem::permissions(folder().toStdString(), perms(folderToo ? 0555 : 0777));
        Child reader([&] {
            constexpr uid_t nobody = 65534;
            if (getuid() == 0 && setuid(nobody) != 0) {
                return false;
            }
            Store store(folder());
            store.rounds.save(RoundId::createUuid(), dealt(beginner));
            return win(store, dealt(beginner), 1).waiting && hasScores(store, 2) &&
                   takeProblems(store) == Codes{ReadOnly};
        });
        const bool succeeded = reader.succeeded();
        std::filesystem::permissions(folder().toStdString(), perms::owner_all);
        QVERIFY(succeeded);
        QCOMPARE(QDir(folder()).entryList(QDir::Files).size(), 1);
    }
#endif

    void playsOnWhereNoFolderCanBeMade() {
        Store store(file() + "/inside");
        QVERIFY(win(store, dealt(beginner), 9000).waiting && hasScores(store, 1));
        QCOMPARE(takeProblems(store), Codes{ReadOnly});
    }

    void tellsOfAFullDiskOnceAndCatchesUp() {
        Store store(folder());
        store.database.read("PRAGMA max_page_count = 1");
        const RoundId id = RoundId::createUuid();
        const catalog::Record big = dealt({GameId::Sweeper, {100, 100}, 900, Deal::Random});
        store.rounds.save(id, big);
        QVERIFY(!store.results.finish(id, big, Outcome::Won, {}, "Ann").recorded);
        store.results.rename(id, "Bob");
        QCOMPARE(takeProblems(store), Codes{Full});
        QVERIFY(hasScores(store, 1) && store.scores.statistics(GameId::Sweeper).played == 1);

        store.database.read("PRAGMA max_page_count = 100000");
        QCOMPARE(win(store, dealt(beginner), 9000).rank, 2);
        QCOMPARE(store.scores.topTen(rulingOn(big).table).at(0).name, "Bob");
    }

#ifdef __unix__
    void readsWhenNotAByteCanBeWritten() {
        const QByteArray before = bytesOf(file());
        QVERIFY(Child([&] {
                    forbidWriting();
                    Store store(folder());
                    return win(store, dealt(beginner), 1).waiting && hasScores(store, 2) &&
                           takeProblems(store).size() == 1;
                }).succeeded());
        QCOMPARE(bytesOf(file()), before);
    }
#endif

    void outlastsALock() {
        const RoundId id = RoundId::createUuid();
        catalog::Record record = dealt(smallRwb);
        {
            Store store(folder());
            store.rounds.save(id, record);
            Connection other(file());
            other.query("BEGIN IMMEDIATE");
            for (int move = 0; move < 5; ++move) {
                addMove(record);
                store.rounds.save(id, record);
            }
            QVERIFY(!win(store, dealt(beginner), 1).recorded && hasScores(store, 1));
            QCOMPARE(takeProblems(store), Codes{Locked});
            other.query("COMMIT");
        }
        Store store(folder());
        QCOMPARE(store.rounds.load(id), record);
        QVERIFY(hasScores(store, 2));
    }

    void whatWaitsForALockIsReadBackMeanwhile() {
        Store store(folder());
        const RoundId helped = RoundId::createUuid();
        const RoundId finished = RoundId::createUuid();
        catalog::Record record = designed(1);
        store.rounds.save(helped, record);
        store.rounds.save(finished, dealt(beginner));
        Connection other(file());
        other.query("BEGIN IMMEDIATE");

        addMove(record);
        record.history.assisted = true;
        store.rounds.save(helped, record);
        QCOMPARE(store.rounds.load(helped), record);
        store.results.finish(finished, dealt(beginner), Outcome::Lost, {}, {});
        store.seenBoards.remember(record.puzzle.board, Exposure::Advised);
        const KeptDraft draft = draftOfSeed(1);
        store.drafts.save(draft, Drafts::State::PutAway);
        for (const bool locked : {true, false}) {
            QCOMPARE(store.database.catchUp(), !locked);
            QCOMPARE(store.rounds.list().size(), 1U);
            QCOMPARE(store.rounds.load(helped), record);
            QCOMPARE(store.seenBoards.boardHistory(record.puzzle.board).met,
                     Exposures(Exposure::Advised));
            QVERIFY(store.drafts.load(draft.id) == draft);
            other.query("COMMIT");
        }
        QCOMPARE(Store(folder()).rounds.load(helped), record);
    }

#ifdef __unix__
    void savingResumesWhenADiskThatWasFullAtLaunchHasRoom_data() {
        QTest::addColumn<bool>("firstLaunch");
        QTest::newRow("first launch") << true;
        QTest::newRow("later launch") << false;
    }

    void savingResumesWhenADiskThatWasFullAtLaunchHasRoom() {
        QFETCH(bool, firstLaunch);
        QVERIFY(!firstLaunch || QFile::remove(file()));
        QVERIFY(Child([&] {
                    forbidWriting();
                    Store store(folder());
                    const bool waited = win(store, dealt(beginner), 1).waiting;
                    forbidWriting(false);
                    return waited && store.database.catchUp();
                }).succeeded());
        Store store(folder());
        QVERIFY(hasScores(store, firstLaunch ? 1 : 2) && !store.database.takeProblem());
    }
#endif

    void usesARollbackJournalWhereSharedMemoryIsRefused() {
        QVERIFY(QDir().mkdir(file() + "-shm"));
        for (const int rank : {2, 3}) {
            Store store(folder());
            QCOMPARE(win(store, dealt(beginner), 9000).rank, rank);
            QCOMPARE(store.database.read("PRAGMA journal_mode")[0][0], "delete");
            QVERIFY(!store.database.takeProblem());
        }
    }

    void anEmptyFileCountsAsDamaged() {
        QVERIFY(QFile::resize(file(), 0));
        Store store(folder());
        const auto problem = store.database.takeProblem();
        QVERIFY(problem && problem->code == SetAside && QFile::exists(problem->path));
        QVERIFY(wording::describe(*problem).contains("Nothing in it could be read"));
        QCOMPARE(win(store, dealt(beginner), 9000).rank, 1);
    }

    void aStatementThatCanNeverWorkDoesNotHoldUpTheRest() {
        Store store(folder());
        store.database.writeEventually("bad", "INSERT INTO results (uuid) VALUES (?)", {"x"});
        QCOMPARE(win(store, dealt(beginner), 9000).rank, 2);
    }

    void opensOnceALockIsGone() {
        std::optional<Connection> other(file());
        other->query("PRAGMA locking_mode = EXCLUSIVE");
        other->query("BEGIN EXCLUSIVE");
        Store store(folder());
        QVERIFY(hasScores(store, 1));
        other.reset();
        QVERIFY(win(store, designed(2), 5).recorded);
        QVERIFY(Connection(file()).value("SELECT count(*) FROM results") == 2);
        QCOMPARE(takeProblems(store), Codes{Locked});
    }
};

FLAGDAY_SUITE(ProblemsTest)

} // namespace flagday::storage::samples

#include "problems_test.moc"
