#include "tests/core/storage/filled_store.h"
#include "ui/wording/errors/store_problems.h"

namespace flagday::storage::samples {

class RecoveryTest : public QObject {
    Q_OBJECT

    using Part = Recovery::Part;

    static constexpr int pageSize = 4096;
    static constexpr int boards = 90;
    static constexpr int boardsAtBackup = 81;

    /// A data folder whose database has been damaged, and then opened.
    struct Damaged : QTemporaryDir {
        Damaged(const QByteArray& database, const QByteArray& backup) {
            putBytes(filePath("flagday.sqlite"), database);
            if (!backup.isEmpty()) {
                QDir(path()).mkdir("backups");
                putBytes(filePath("backups/2027-01-01-120000000-routine.flagday-backup"), backup);
            }
            store.emplace(path());
            store->database.checkForDamage();
            problem = store->database.takeProblem();
        }

        bool told(Part part) const { return problem && problem->recovery.damaged.contains(part); }

        std::optional<Store> store;
        std::optional<Problem> problem;
    };

    static void checkSound(Store& store) {
        QCOMPARE(store.database.read("PRAGMA integrity_check")[0][0], "ok");
        QVERIFY(store.database.read("PRAGMA foreign_key_check").empty());
        QCOMPARE(std::ssize(store.library.page({}, 0, 2 * boards)), store.library.count());
        QVERIFY(win(store, designed(9), 5).recorded && store.library.add(designed(9).puzzle));
        QVERIFY(!store.database.takeProblem());
    }

    /// All that the player can see of each part.
    static std::map<Part, QStringList> partsOf(Store& store) {
        std::map<Part, QStringList> parts;
        for (const auto& [part, query] : std::initializer_list<std::pair<Part, const char*>>{
                 {Part::Boards, "id, title, record FROM boards JOIN board_records ON board = id "
                                "WHERE removed_at IS NULL"},
                 {Part::Packs, "packs.uuid, own, packs.title, place, record FROM packs JOIN "
                               "pack_boards ON pack = packs.id WHERE removed_at IS NULL"},
                 {Part::Drafts, "uuid, draft FROM drafts WHERE removed_at IS NULL"},
                 {Part::Results, "uuid, name, elapsed, score_table FROM results"},
                 {Part::Rounds, "uuid, record, number, move FROM rounds JOIN round_starts s ON "
                                "s.round = id JOIN round_moves m ON m.round = id"},
                 {Part::SolvedMarks, "day FROM daily_wins"}}) {
            QStringList& rows = parts[part];
            for (const Row& row : store.database.read(QString("SELECT ") + query)) {
                rows << QVariant(row).toStringList().join('|');
            }
            rows.sort();
        }
        return parts;
    }

    QByteArray withPage(qsizetype page, char filler) const {
        return QByteArray(sound_).replace(page * pageSize, pageSize, QByteArray(pageSize, filler));
    }

    QByteArray sound_;
    QByteArray olderBackup_;
    QByteArray latestBackup_;
    QSet<QString> rows_;
    std::map<Part, QStringList> parts_;

private slots:
    void initTestCase() {
        const QTemporaryDir folder;
        {
            Store store(folder.path());
            const auto backUp = [&] {
                return store.database.backUpTo(folder.filePath("backup"))
                           ? QByteArray()
                           : bytesAt(folder.filePath("backup"));
            };
            store.packs.create("Deleted", "Ann");
            fillStore(store, 0, boardsAtBackup);
            olderBackup_ = backUp();
            // The next round is given the id of this one.
            store.rounds.discard(store.rounds.list().front().id);
            store.drafts.discard(store.drafts.page({}, 0, 1).front().id);
            store.library.remove(3);
            store.packs.remove(1);
            store.database.write("DELETE FROM boards WHERE id = 70", {});
            fillStore(store, boardsAtBackup, boards);
            latestBackup_ = backUp();
            rows_ = rowsIn(store);
            parts_ = partsOf(store);
        }
        sound_ = bytesAt(folder.filePath("flagday.sqlite"));
    }

    void anyOneWipedPageLosesLittleAndEveryDifferenceIsTold_data() {
        QTest::addColumn<QByteArray>("backup");
        QTest::addColumn<double>("leastMean");
        QTest::addColumn<double>("leastWorst");
        QTest::newRow("latest backup") << latestBackup_ << 1. << 1.;
        QTest::newRow("older backup") << olderBackup_ << .98 << .8;
        QTest::newRow("no backup") << QByteArray() << .9 << 0.;
    }

    void anyOneWipedPageLosesLittleAndEveryDifferenceIsTold() {
        QFETCH(const QByteArray, backup);
        QFETCH(const double, leastMean);
        QFETCH(const double, leastWorst);
        std::vector<double> shares;
        for (qsizetype page = 0; page < sound_.size() / pageSize; ++page) {
            const QByteArray where = "page " + QByteArray::number(page + 1);
            const QByteArray bytes = withPage(page, 0);
            Damaged folder(bytes, backup);
            Store& store = *folder.store;
            shares.push_back(1. * (rowsIn(store) & rows_).size() / rows_.size());
            QVERIFY2(!folder.problem || bytesAt(folder.problem->path) == bytes, where);
            for (const auto& [part, rows] : partsOf(store)) {
                QVERIFY2(rows == parts_[part] || folder.told(part),
                         where + " part " + QByteArray::number(static_cast<int>(part)));
            }
            // A round never has the board of another.
            for (const SavedRound& round : store.rounds.list()) {
                const catalog::Board board = store.rounds.load(round.id).value().puzzle.board;
                QVERIFY2(store.rounds.find(board) == round.id, where);
            }
            checkSound(store);
        }
        const double mean = std::accumulate(shares.begin(), shares.end(), 0.) / shares.size();
        qInfo("Of %lld rows, %.1f%% were recovered on average over %d pages, %.1f%% at worst, and "
              "all for %d pages",
              qint64{rows_.size()}, 100 * mean, static_cast<int>(shares.size()),
              100 * std::ranges::min(shares), static_cast<int>(std::ranges::count(shares, 1.)));
        QVERIFY(mean >= leastMean && std::ranges::min(shares) >= leastWorst);
    }

    void whatWasDeletedFromASoundPageStaysDeleted() {
        // The page with the rows of the first boards, of which the third was deleted.
        const qsizetype page = sound_.indexOf("board 2 ann") / pageSize;
        QVERIFY(page != sound_.indexOf("board 68 ann") / pageSize);
        Damaged folder(withPage(page, 'x'), olderBackup_);
        QVERIFY(folder.store->library.board(3) && !folder.store->library.board(70));
        QCOMPARE(folder.problem->recovery.damaged, std::set{Part::Boards});
        QVERIFY(wording::describe(*folder.problem).contains("what you deleted may have returned"));
        QVERIFY(!folder.store->packs.find(1));
    }

    void aFileWithoutItsHeaderGivesWayToTheBackup() {
        Damaged folder(withPage(0, 0), olderBackup_);
        QCOMPARE(folder.store->library.count(), boardsAtBackup);
        QVERIFY(wording::describe(*folder.problem).contains("what you deleted since has returned"));
    }

    void aDamagedBackupGivesWayToTheOneBefore() {
        const QTemporaryDir folder;
        QDir(folder.path()).mkdir("backups");
        putBytes(folder.filePath("backups/2027-01-01-120000000-routine.flagday-backup"),
                 olderBackup_);
        putBytes(folder.filePath("backups/2027-01-02-120000000-routine.flagday-backup"),
                 latestBackup_.chopped(pageSize));
        putBytes(folder.filePath("flagday.sqlite"), {});
        QCOMPARE(Store(folder.path()).library.count(), boardsAtBackup);
    }

    void theBackupOfAnotherDatabaseFillsNothing() {
        FreshStore other;
        fillStore(other, 100, 110);
        QVERIFY(!other.database.backUpTo(other.folder() + "/backup"));
        const Damaged folder(withPage(sound_.indexOf("board 2 ann") / pageSize, 0),
                             bytesAt(other.folder() + "/backup"));
        QVERIFY(!folder.problem->recovery.backupDate.isValid());
    }

    void noiseAndCutsLeaveASoundDatabase() {
        Random random(12);
        for (int trial = 0; trial < 30; ++trial) {
            QByteArray bytes = sound_;
            for (int count = 0; count < 200; ++count) {
                bytes[random.below(static_cast<int>(bytes.size()))] =
                    static_cast<char>(random.next());
            }
            bytes.chop(pageSize * random.between(1, 9));
            Damaged folder(bytes, olderBackup_);
            QCOMPARE(folder.problem.value().code, Problem::Code::SetAside);
            QCOMPARE_GT(folder.store->library.count(), boards / 2);
            checkSound(*folder.store);
        }
    }

    void whatIsOnlyInTheLogIsCarriedOver() {
        const QTemporaryDir crashed;
        const Damaged running(sound_, {});
        Store store(running.path());
        store.drafts.save(draftOfSeed(1), Drafts::State::PutAway);
        QByteArray bytes = bytesAt(store.database.path());
        bytes.replace(bytes.indexOf("board 2 ann") / pageSize * pageSize, pageSize,
                      QByteArray(pageSize, 0));
        putBytes(crashed.filePath("flagday.sqlite"), bytes);
        putBytes(crashed.filePath("flagday.sqlite-wal"), bytesAt(store.database.path() + "-wal"));
        Store recovered(crashed.path());
        recovered.database.checkForDamage();
        QCOMPARE(takeProblems(recovered), std::vector{Problem::Code::SetAside});
        QCOMPARE(recovered.drafts.count(), store.drafts.count());
    }

    void aWipedEndOfALongRecordIsNoticedWhenTheBoardIsRead() {
        FreshStore store;
        store.library.add(designed(1, "Kept").puzzle);
        const BoardId id = *store.library.add(designed(2, "Wiped").puzzle);
        store.database.write("UPDATE board_records SET record = ? WHERE board = ?",
                             {QByteArray("flagday").append(99, 0), id});
        QCOMPARE(store.library.page({}, 0, 9).size(), 1U);
        QCOMPARE(store.database.takeProblem().value().recovery.lostTitles, QStringList{"Wiped"});
    }
};

FLAGDAY_SUITE(RecoveryTest)

} // namespace flagday::storage::samples

#include "recovery_test.moc"
