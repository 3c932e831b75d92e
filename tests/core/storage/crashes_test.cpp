#include "tests/core/storage/child.h"
#include "tests/core/storage/fresh_store.h"
#include "ui/games/pack_progress.h"

#include <QThread>

#include <atomic>
#include <sys/mman.h>

namespace flagday::storage::samples {

class CrashesTest : public QObject {
    Q_OBJECT

    static constexpr int movesInARound = 5;

    /// Every call to the store takes this one further: a move, or after the last one the score.
    static int progressIn(Store& store) {
        const auto open = store.rounds.list();
        return store.scores.statistics(GameId::Sweeper).played * (movesInARound + 1) +
               (open.empty() ? 0 : open.front().moves);
    }

    [[noreturn]] static void playForEver(const QString& folder, std::atomic<int>& saved) {
        Store store(folder);
        for (int progress = progressIn(store);; saved = ++progress) {
            const RoundId id = store.rounds.find(beginner).value_or(RoundId::createUuid());
            catalog::Record record = store.rounds.load(id).value_or(dealt(beginner, progress));
            if (std::ssize(record.history.moves) == movesInARound) {
                store.results.finish(id, record, Outcome::Won, {}, "Ann");
            } else {
                addMove(record);
                store.rounds.save(id, record);
            }
        }
    }

private slots:
    void losesNothingToTwoHundredKills() {
        const QTemporaryDir folder;
        void* shared = mmap(nullptr, sizeof(std::atomic<int>), PROT_READ | PROT_WRITE,
                            MAP_SHARED | MAP_ANONYMOUS, -1, 0);
        std::atomic<int>& saved = *new (shared) std::atomic<int>(0);
        QVERIFY(!Store(folder.path()).database.takeProblem());
        Random random(9);
        for (int kill = 0; kill < 200; ++kill) {
            const int before = saved;
            Child player([&]() -> bool { playForEver(folder.path(), saved); });
            for (const QDeadlineTimer limit(10'000); saved == before; QThread::usleep(100)) {
                QVERIFY(!limit.hasExpired());
            }
            QThread::usleep(random.below(1500));
            player.kill();
            // Most children meet the log as the last one left it, with no tidy closing between.
            if (kill % 10 == 9) {
                Store store(folder.path());
                const int unacknowledged = progressIn(store) - saved;
                QVERIFY(unacknowledged == 0 || unacknowledged == 1);
                QVERIFY(!store.database.takeProblem());
            }
            QVERIFY(saved > before);
        }
        Store store(folder.path());
        QCOMPARE(store.database.read("PRAGMA integrity_check")[0][0].toString(), "ok");
        QCOMPARE(store.database.read("SELECT count(*) FROM result_records")[0][0].toInt(),
                 store.scores.statistics(GameId::Sweeper).played);
        munmap(shared, sizeof(std::atomic<int>));
    }
};

FLAGDAY_SUITE(CrashesTest)

} // namespace flagday::storage::samples

#include "crashes_test.moc"
