#include "tests/core/storage/fresh_store.h"

namespace flagday::storage::samples {

class RoundsTest : public QObject {
    Q_OBJECT

    const RoundId id_ = RoundId::createUuid();

private slots:
    void restoresEachMoveAndTheClock() {
        FreshStore store;
        catalog::Record record = dealt(beginner);
        for (int move = 0; move < 20; ++move) {
            addMove(record);
            record.history.assisted = move > 10;
            store.rounds.save(id_, record);
            QCOMPARE(store.rounds.load(id_), record);
        }
        record.history.elapsed = Millis(61'000);
        record.history.scanSteps = 7;
        store.rounds.saveClock(id_, Millis(61'000), 7);
        QCOMPARE(Store(store.folder()).rounds.load(id_), record);
    }

    void writesOnlyTheNewMove() {
        FreshStore store;
        catalog::Record record = dealt(beginner);
        const auto changes = [&] {
            return store.database.read("SELECT total_changes()")[0][0].toInt();
        };
        for (int move = 0; move < 30; ++move) {
            const int before = changes();
            addMove(record);
            store.rounds.save(id_, record);
            QVERIFY(move == 0 || changes() - before == 2);
        }
    }

    void followsTheLayoutWhenTheFirstDigDealsIt() {
        FreshStore store;
        catalog::Record record = dealt(beginner);
        record.dealPending = true;
        addMove(record);
        store.rounds.save(id_, record);
        QCOMPARE(store.rounds.load(id_), record);
        record.puzzle.board = boardOf(beginner, 2);
        record.dealPending = false;
        addMove(record, MoveKind::Dig);
        store.rounds.save(id_, record);
        QCOMPARE(store.rounds.load(id_), record);
    }

    void keepsOneRoundForEachLevelOrBoard() {
        FreshStore store;
        const RoundId second = RoundId::createUuid();
        const RoundId friends = RoundId::createUuid();
        const RoundId daily = RoundId::createUuid();
        catalog::Record today = designed(4);
        today.settings.origin = Origin::Daily;
        addMove(today);
        store.rounds.save(id_, dealt(smallRwb, 1));
        store.rounds.save(second, dealt(smallRwb, 2));
        store.rounds.save(friends, designed(3));
        store.rounds.save(daily, today);

        QVERIFY(!store.rounds.load(id_));
        QCOMPARE(store.rounds.find(smallRwb), second);
        QCOMPARE(store.rounds.find(boardOf(smallRwb, 3)), friends);
        QVERIFY(!store.rounds.find(beginner));
        const auto list = store.rounds.list();
        QCOMPARE(list.size(), 3U);
        QCOMPARE(list[0].id, daily);
        QCOMPARE(list[0].title, "Stripes");
        QCOMPARE(list[0].moves, 1);
        QCOMPARE(list[0].elapsed, Millis(250));
        QCOMPARE(list[2].id, second);

        store.rounds.discard(daily);
        QVERIFY(!store.rounds.find(today.puzzle.board));
        QVERIFY(store.database.read("SELECT * FROM round_moves").empty());
    }

    void findsALevelWhateverItsIrrelevantTerms() {
        FreshStore store;
        store.rounds.save(id_, dealt(smallRwb));
        QCOMPARE(store.rounds.find({GameId::Rwb, {6, 6}, 10, Deal::Fair, RuleSet::Atari}), id_);
        QVERIFY(!store.rounds.find({GameId::Rwb, {6, 6}, 0, Deal::Random}));
    }

    void aNewLayoutThatHadToWaitIsNotLostToTheNextMove() {
        FreshStore store;
        catalog::Record record = dealt(beginner);
        store.rounds.save(id_, record);
        Connection other(store.database.path());
        other.query("BEGIN IMMEDIATE");
        record.puzzle.board = boardOf(beginner, 2);
        for (int move = 0; move < 2; ++move) {
            addMove(record);
            store.rounds.save(id_, record);
        }
        other.query("COMMIT");
        QCOMPARE(store.rounds.load(id_), record);
        QCOMPARE(takeProblems(store), std::vector{Problem::Code::Locked});
    }

    void aFinishedRoundComesBackOnlyByUndoingALoss() {
        FreshStore store;
        catalog::Record record = dealt(beginner);
        store.rounds.save(id_, record);
        store.results.finish(id_, record, Outcome::Lost, {}, "Ann");
        addMove(record);
        store.rounds.save(id_, record);
        QVERIFY(store.rounds.list().empty());
        addMove(record, MoveKind::Undo);
        store.rounds.save(id_, record);
        QCOMPARE(store.rounds.load(id_), record);
    }

    void keepsNothingOfTestPlay() {
        FreshStore store;
        catalog::Record record = designed(1);
        record.settings.origin = Origin::TestPlay;
        store.rounds.save(id_, record);
        QVERIFY(store.rounds.list().empty());
        QVERIFY(!win(store, record, 1000).recorded);
        QCOMPARE(store.scores.statistics(GameId::Rwb).played, 0);
        QVERIFY(!store.seenBoards.boardHistory(record.puzzle.board).solved);
    }
};

FLAGDAY_SUITE(RoundsTest)

} // namespace flagday::storage::samples

#include "rounds_test.moc"
