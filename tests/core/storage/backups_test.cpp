#include "tests/core/storage/filled_store.h"

namespace flagday::storage::samples {

class BackupsTest : public QObject {
    Q_OBJECT

    using Occasion = KeptBackup::Occasion;
    using enum BackupError::Code;

    static QSet<QString> rowsOfBackup(const QString& path) {
        return rowsIn(*readBackup(path)->tables);
    }

private slots:
    void aBackupRestoredIntoAnEmptyFolderIsTheSameRowForRow() {
        FreshStore old;
        fillStore(old, 0, 60);
        for (const QString& text : hostileTexts()) {
            win(old, designed(1, text.toStdString()), 5, text);
            KeptDraft draft = draftOfSeed(1);
            draft.draft.title = draft.draft.note = text.toStdString();
            old.drafts.save(draft, Drafts::State::PutAway);
            old.library.add(
                {boardOf(smallRwb, 1), text.toStdString(), text.toStdString(), text.toStdString()});
        }
        const BoardId gone = *old.library.add(designed(2).puzzle);
        old.database.write("DELETE FROM boards WHERE id = ?", {gone});
        const QByteArray settings = "[play]\nname=Zoë\n";
        putBytes(old.folder() + "/settings.ini", settings);
        const QString file = old.folder() + "/a b#%41 é.flagday-backup";
        QVERIFY(!old.database.backUpTo(file));

        FreshStore store;
        const auto backup = readBackup(file);
        QVERIFY(backup && !store.database.restore(*backup));
        QVERIFY(rowsIn(store) == rowsIn(old));
        QCOMPARE(backup->settings, settings);
        const StoredPack pack = store.packs.all().at(0);
        QVERIFY(pack.own && pack.uuid == old.packs.all().at(0).uuid);
        QCOMPARE(store.library.add(designed(3).puzzle), gone + 1);
    }

    void restoringBacksUpWhatItReplaces() {
        FreshStore store;
        fillStore(store, 0, 10);
        const QSet<QString> first = rowsIn(store);
        QVERIFY(!store.database.backUpTo(store.folder() + "/first"));
        fillStore(store, 10, 40);
        const QSet<QString> second = rowsIn(store);
        QVERIFY(!store.database.restore(*readBackup(store.folder() + "/first")));
        QVERIFY(rowsIn(store) == first);
        const KeptBackup kept = keptBackups(store.folder()).at(0);
        QCOMPARE(kept.occasion, Occasion::BeforeRestore);
        QVERIFY(!store.database.restore(*readBackup(kept.path)));
        QVERIFY(rowsIn(store) == second);
    }

    void nothingIsRestoredUnlessItCanBeBackedUpFirst() {
        FreshStore store;
        QVERIFY(!store.database.backUpTo(store.folder() + "/empty"));
        fillStore(store, 0, 3);
        putBytes(store.folder() + "/backups", "in the way");
        QCOMPARE(store.database.restore(*readBackup(store.folder() + "/empty")).value().code,
                 CannotWrite);
        QCOMPARE(store.library.count(), 3);
    }

    void theFirstFormatOpens() {
        FreshStore store;
        const auto backup = readBackup(QString::fromStdU16String(
            test::dataPath("storage/backup-1.flagday-backup").u16string()));
        QVERIFY(backup && !store.database.restore(*backup));
        QCOMPARE(store.library.page({}, 0, 9).at(0).puzzle.title, "Été");
        QCOMPARE(store.packs.all().at(0).title, "Week 1");
        QCOMPARE(store.scores.statistics(GameId::Rwb).played, 2);
        QCOMPARE(store.rounds.list().size(), 1U);
        QCOMPARE(store.drafts.count(), 1);
        QVERIFY(backup->settings.contains("version=2"));
    }

    void badAndForeignFilesAreRefusedByTheirCause() {
        FreshStore store;
        fillStore(store, 0, 10);
        const QString path = store.folder() + "/backup";
        QCOMPARE(readBackup(path).error().code, CannotRead);
        QCOMPARE(readBackup(store.database.path()).error().code, NotABackup);
        QVERIFY(!store.database.backUpTo(path));
        const QByteArray sound = bytesAt(path);
        const auto causeOf = [&](const QByteArray& bytes, const QStringList& statements = {}) {
            putBytes(path, bytes);
            for (const QString& statement : statements) {
                Connection(path).query(statement);
            }
            const auto backup = readBackup(path);
            return backup ? std::nullopt : std::optional(backup.error().code);
        };
        QCOMPARE(causeOf({}), NotABackup);
        QCOMPARE(causeOf("flagday 1\ngame: rwb\n\nR@\n"), NotABackup);
        QCOMPARE(causeOf(sound, {"UPDATE backup SET format = 3"}), NewerBackup);
        QCOMPARE(causeOf(sound, {"PRAGMA user_version = 999"}), NewerBackup);
        QCOMPARE(causeOf(sound, {"DROP TABLE drafts"}), DamagedBackup);
        QCOMPARE(causeOf(sound, {"DELETE FROM packs"}), DamagedBackup);
        QCOMPARE(causeOf(sound, {"CREATE VIEW other AS SELECT 1"}), DamagedBackup);
        for (qsizetype at = 4096; at < sound.size(); at += 4096) {
            QCOMPARE(causeOf(sound.first(at)), DamagedBackup);
            QCOMPARE(causeOf(QByteArray(sound).replace(at, 4096, QByteArray(4096, 0))),
                     DamagedBackup);
        }
        QCOMPARE(store.database.backUpTo(store.database.path()).value().code, CannotWrite);
    }

    void whatWaitsToBeSavedIsInABackup() {
        FreshStore store;
        Connection other(store.database.path());
        other.query("BEGIN IMMEDIATE");
        QVERIFY(win(store, dealt(beginner), 9000).waiting);
        QVERIFY(!store.database.backUpTo(store.folder() + "/backup"));
        QVERIFY(
            readBackup(store.folder() + "/backup")->tables->value("SELECT count(*) FROM results") ==
            1);
        QCOMPARE(takeProblems(store), std::vector{Problem::Code::Locked});
    }

    void routineBackupsAreTheLastOfThreeDays() {
        FreshStore store;
        const QDir folder(store.folder() + "/backups");
        folder.mkpath(".");
        for (const char* name :
             {"2001-01-01-120000000-before-upgrade", "2001-01-02-120000000-routine",
              "2001-01-03-120000000-routine", "2001-01-04-120000000-routine", "mine"}) {
            putBytes(folder.filePath(name + backupSuffix), {});
        }
        for (int seed = 0; seed < 3; ++seed) {
            store.library.add(designed(seed).puzzle);
            QVERIFY(!store.database.backUp());
        }
        const std::vector<KeptBackup> kept = keptBackups(store.folder());
        QCOMPARE(kept.size(), 4U);
        QVERIFY(rowsOfBackup(kept[0].path) == rowsIn(store));
        QCOMPARE(kept[2].date.toUTC().toString(Qt::ISODate), "2001-01-03T12:00:00Z");
        QCOMPARE(kept[3].occasion, Occasion::BeforeUpgrade);
        QVERIFY(folder.exists("mine" + backupSuffix));
        QVERIFY(!store.database.backUp() && keptBackups(store.folder())[0].path == kept[0].path);
    }

    void damageNeverTakesThePlaceOfASoundBackup() {
        FreshStore store;
        store.library.add(designed(1).puzzle);
        const QSet<QString> rows = rowsIn(store);
        QVERIFY(!store.database.backUp());
        store.database.write("UPDATE board_records SET record = zeroblob(99)", {});
        QCOMPARE(store.database.backUp().value().code, DamagedDatabase);
        QVERIFY(rowsOfBackup(keptBackups(store.folder()).at(0).path) == rows);
    }
};

FLAGDAY_SUITE(BackupsTest)

} // namespace flagday::storage::samples

#include "backups_test.moc"
