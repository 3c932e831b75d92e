#include "core/storage/database_file.h"
#include "core/storage/schema.h"
#include "tests/core/storage/fresh_store.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"
#include "ui/wording/store_problems.h"

namespace flagday::storage::samples {

class SalvageTest : public QObject {
    Q_OBJECT

    static constexpr int pageSize = 4096;
    static constexpr int boards = 90;
    static constexpr int scores = 90;

    /// Every kind of row, in tables of more than one page, and with records that overflow theirs.
    static void fill(Store& store) {
        for (int seed = 0; seed < boards; ++seed) {
            const catalog::DealRequest large{GameId::Sweeper, {90, 90}, 900, Deal::Random};
            store.library.add({boardOf(seed % 45 == 0 ? large : smallRwb, seed),
                               "Board " + std::to_string(seed), "Ann"});
        }
        for (int number = 0; number < scores; ++number) {
            const Millis time(1000 + number);
            store.results.finish(RoundId::createUuid(),
                                 {{test::rwbBoard(number % 2 == 0 ? "@r/bb" : "@r/bb/bb"), "Walk"},
                                  {.origin = Origin::Designed},
                                  {{{time, {MoveKind::Try, {1, 0}}}}, time}},
                                 Outcome::Won, {.moves = 1}, "Zoë");
        }
        for (int seed = 0; seed < 3; ++seed) {
            catalog::Record record = designed(seed);
            while (record.history.moves.size() < 100) {
                addMove(record);
            }
            store.rounds.save(RoundId::createUuid(), record);
            store.drafts.save(draftOfSeed(seed), Drafts::State::PutAway);
            store.library.replace(seed + 2, designed(seed).puzzle);
            store.homes.note(record.puzzle.board, {seed + 2});
        }
    }

    /// Each row of each table as text. A row that was worked out again may have another id.
    static QSet<QString> rowsIn(Store& store) {
        QSet<QString> rows;
        store.database.read([&](Connection& sql) {
            for (const QString& table : tablesOf(sql)) {
                for (const Row& row : sql.query("SELECT * FROM " + table)) {
                    rows << table + QVariant(row).toStringList().join('|');
                }
            }
        });
        return rows;
    }

    static void writeFile(const QString& path, const QByteArray& bytes) {
        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
    }

    /// What the player would be told. The damage is looked for at once, not left to be met.
    static Salvage salvageIn(const QTemporaryDir& folder, const QByteArray& bytes) {
        const QString path = folder.filePath("flagday.sqlite");
        writeFile(path, bytes);
        const auto replaced = replaceDamagedFile(path);
        return replaced && *replaced ? (*replaced)->salvage : Salvage{.boards = -1};
    }

    static void checkSound(Store& store) {
        QCOMPARE(store.database.read("PRAGMA integrity_check")[0][0], "ok");
        QVERIFY(store.database.read("PRAGMA foreign_key_check").empty());
        QCOMPARE(std::ssize(store.library.page({}, 0, boards)), store.library.count());
        QVERIFY(win(store, designed(9), 5).recorded && store.library.add(designed(9).puzzle));
        QVERIFY(!store.database.takeProblem());
    }

    QByteArray sound_;
    QSet<QString> rows_;

private slots:
    void initTestCase() {
        const QTemporaryDir folder;
        {
            Store store(folder.path());
            fill(store);
            rows_ = rowsIn(store);
        }
        sound_ = test::readFile(folder.filePath("flagday.sqlite").toStdString());
    }

    void anyOneWipedPageLosesLittleAndTheLossIsTold() {
        double shares = 0;
        double worst = 1;
        const int pages = static_cast<int>(sound_.size() / pageSize);
        for (int page = 0; page < pages; ++page) {
            const QTemporaryDir folder;
            const Salvage told =
                salvageIn(folder, QByteArray(sound_).replace(page * pageSize, pageSize,
                                                             QByteArray(pageSize, 0)));
            Store store(folder.path());
            const QByteArray where = "page " + QByteArray::number(page + 1);
            const double share = 1. * (rowsIn(store) & rows_).size() / rows_.size();
            shares += share;
            worst = std::min(worst, share);

            const int kept = store.library.count();
            QVERIFY2(kept + told.lostTitles.size() == boards && kept > boards - 20, where);
            QVERIFY2(store.scores.statistics(GameId::Rwb).won == scores, where);
            QVERIFY2(store.scores.tables(GameId::Rwb).size() == 2, where);
            QVERIFY2(store.drafts.count() == 3 || told.lost.contains(Salvage::Part::Drafts), where);
            int moves = 0;
            for (const SavedRound& round : store.rounds.list()) {
                moves += static_cast<int>(store.rounds.load(round.id).value().history.moves.size());
            }
            QVERIFY2(moves == 300 || told.lost.contains(Salvage::Part::Rounds), where);
            checkSound(store);
        }
        qInfo("Of %lld rows, %.1f%% were recovered on average over %d pages, and %.1f%% at worst",
              qint64{rows_.size()}, 100 * shares / pages, pages, 100 * worst);
        QVERIFY(shares / pages > .95 && worst > .5);
    }

    void theFirstPageHoldsNothingThatIsNeeded() {
        const QTemporaryDir folder;
        const Salvage told = salvageIn(folder, QByteArray(pageSize, 0) + sound_.sliced(pageSize));
        Store store(folder.path());
        QVERIFY(rowsIn(store) == rows_);
        QVERIFY(wording::describe(Problem{Problem::Code::SetAside, "x", told})
                    .endsWith("Nothing was lost."));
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
            const QTemporaryDir folder;
            QCOMPARE_GT(salvageIn(folder, bytes).boards, 0);
            Store store(folder.path());
            checkSound(store);
        }
    }

    void whatIsOnlyInTheLogIsCarriedOver() {
        const QTemporaryDir crashed;
        FreshStore store;
        store.library.add(designed(1).puzzle);
        QVERIFY(
            QFile::copy(store.database.path() + "-wal", crashed.filePath("flagday.sqlite-wal")));
        QCOMPARE(salvageIn(crashed, {}).boards, 1);
    }

    void aWipedEndOfALongRecordIsNoticedWhenTheBoardIsRead() {
        FreshStore store;
        store.library.add(designed(1, "Kept").puzzle);
        const BoardId id = *store.library.add(designed(2, "Wiped").puzzle);
        store.database.write("UPDATE board_records SET record = ? WHERE board = ?",
                             {QByteArray("flagday").append(99, 0), id});
        QCOMPARE(store.library.page({}, 0, 9).size(), 1U);
        QCOMPARE(store.database.takeProblem().value().salvage.lostTitles, QStringList{"Wiped"});
    }
};

FLAGDAY_SUITE(SalvageTest)

} // namespace flagday::storage::samples

#include "salvage_test.moc"
