#include "core/storage/players/give_pack.h"
#include "core/storage/players/player_backups.h"
#include "tests/core/storage/filled_store.h"

namespace flagday::storage::samples {

class PlayersTest : public QObject {
    Q_OBJECT

    static QString fixture(const char* name) {
        return QString::fromStdU16String(test::dataPath(name).u16string());
    }

    static QStringList namesOf(const std::vector<PlayerEntry>& players) {
        QStringList names;
        for (const PlayerEntry& player : players) {
            names << player.name;
        }
        return names;
    }

    /// Three players, each with other rows.
    static void backUpThree(const QTemporaryDir& folder, const QString& path) {
        Roster roster(folder.path());
        QVERIFY(roster.add("Zoë", 3) && roster.add("Gone", 5) &&
                !roster.update({3, "Gone", 5, true}));
        std::vector<BackupPart> parts;
        for (const PlayerEntry& player : roster.all()) {
            Store store(roster.folderOf(player.id));
            fillStore(store, 10 * player.id, 10 * player.id + 2 + player.id);
            parts.push_back({player, folder.filePath(QString("part%1").arg(player.id))});
            QVERIFY(!store.database.backUpTo(parts.back().path));
        }
        QVERIFY(!joinBackups(parts, path));
    }

private slots:
    void aLonePlayersFolderIsLeftUntouched() {
        const QTemporaryDir folder;
        Roster roster(folder.path());
        QVERIFY(!roster.setLast(firstPlayer));
        QCOMPARE(roster.folderOf(roster.last()), folder.path());
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void namesAreTextAndTellPlayersApart() {
        const QTemporaryDir folder;
        Roster roster(folder.path());
        for (const char* name : {"../up", "CON", "Zoë  B", "\"; <b>"}) {
            const auto id = roster.add(name, 1);
            QVERIFY(id && roster.folderOf(*id) == folder.filePath("players/%1").arg(*id));
        }
        QCOMPARE(roster.add(QString::fromUtf16(u" ZOE\u0308 b"), 0).error(),
                 RosterError::NameTaken);
        QCOMPARE(roster.update({2, "con"}), RosterError::NameTaken);
        QCOMPARE(Roster(folder.path()).all(), roster.all());
    }

    void thereIsALimit() {
        const QTemporaryDir folder;
        Roster roster(folder.path());
        for (int count = 1; count < mostPlayers; ++count) {
            QVERIFY(roster.add(QString("Pupil %1").arg(count), 0));
        }
        QCOMPARE(roster.add("One more", 0).error(), RosterError::TooMany);
        QCOMPARE(std::ssize(Roster(folder.path()).all()), mostPlayers);
    }

    void theFirstFormatOpensAndNoDamageLosesAPlayer() {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkpath("players/2") && QDir(folder.path()).mkpath("players/3"));
        const QByteArray text = bytesAt(fixture("players/players-v1.json"));
        for (const QByteArray& saved :
             {text, "\xEF\xBB\xBF" + QByteArray(text).replace("\n", "\r\n")}) {
            putBytes(folder.filePath("players.json"), saved);
            const Roster roster(folder.path());
            QCOMPARE(namesOf(roster.present()), (QStringList{"Zoë", "Switch"}));
            QCOMPARE(roster.at(roster.last()), (PlayerEntry{2, "Switch", 3}));
        }
        for (const QByteArray& damaged : {text.left(60), QByteArray(), QByteArray("[7]")}) {
            putBytes(folder.filePath("players.json"), damaged);
            QCOMPARE(Roster(folder.path()).present().size(), 3U);
        }
        const QByteArray newer = QByteArray(text).replace("\"version\": 1", "\"version\": 2");
        putBytes(folder.filePath("players.json"), newer);
        QCOMPARE(Roster(folder.path()).add("New", 0).error(), RosterError::Newer);
        QCOMPARE(bytesAt(folder.filePath("players.json")), newer);
    }

    void aBackupHoldsEveryPlayerRowForRow() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("all");
        backUpThree(folder, path);
        const auto players = readPlayerBackups(path, *readBackup(path));
        const Roster roster(folder.path());
        QCOMPARE(players->size(), 3U);
        for (const auto& [player, backup] : *players) {
            QCOMPARE(player, roster.at(player.id));
            Store store(roster.folderOf(player.id));
            QCOMPARE(rowsIn(*backup.tables), rowsIn(store));
        }
    }

    void theSecondBackupFormatOpensAndTheFirstHasNoPlayers() {
        const QString second = fixture("storage/backup-2.flagday-backup");
        const auto players = readPlayerBackups(second, *readBackup(second));
        QCOMPARE(players->at(1).player, (PlayerEntry{2, "Zoë", 3}));
        QVERIFY(players->at(2).player.removed);
        FreshStore store;
        QVERIFY(!store.database.restore(players->at(1).backup) && store.library.count() > 0);
        const QString first = fixture("storage/backup-1.flagday-backup");
        QVERIFY(readPlayerBackups(first, *readBackup(first))->empty());
    }

    void damageToOnePlayerRefusesTheWholeBackup() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("all");
        backUpThree(folder, path);
        Connection(uriOf(path, "rw"))
            .query("UPDATE backup_players SET backup = substr(backup, 1, 9000) WHERE id = 3");
        const BackupError error = readPlayerBackups(path, *readBackup(path)).error();
        QVERIFY(error.code == BackupError::Code::DamagedBackup && error.path == path);
    }

    void aBackupsPlayersReplaceOnlyTheirNamesakes() {
        const QTemporaryDir folder;
        Roster roster(folder.path());
        QVERIFY(roster.add("Second", 0) && roster.add("Third", 0));
        using Matches = std::vector<std::optional<PlayerId>>;
        QCOMPARE(matchPlayers({{{1, "First"}}, {{2, "third"}}, {{3, "Other"}}}, roster),
                 (Matches{1, 3, std::nullopt}));
        QCOMPARE(matchPlayers({{{2, ""}}, {{4, "Second"}}}, roster), (Matches{std::nullopt, 2}));
    }

    void aGivenPackReplacesItsEarlierRevision() {
        FreshStore store;
        formats::Contents pack{
            .puzzles = {designed(1).puzzle}, .title = "Week 1", .pack = {.id = "abc"}};
        QVERIFY(givePack(pack, store) && givePack(pack, store));
        QCOMPARE(store.packs.all().size(), 1U);
        pack.puzzles.push_back(designed(2).puzzle);
        QVERIFY(givePack(pack, store));
        QCOMPARE(store.packs.all().size(), 1U);
        QCOMPARE(store.packs.entries(store.packs.all().at(0).id).size(), 2U);
    }
};

FLAGDAY_SUITE(PlayersTest)

} // namespace flagday::storage::samples

#include "players_test.moc"
