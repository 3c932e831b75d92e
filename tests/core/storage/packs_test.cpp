#include "core/formats/export.h"
#include "core/formats/native/results_text.h"
#include "core/formats/read.h"
#include "core/storage/library/import.h"
#include "core/storage/library/pack_results.h"
#include "core/storage/library/revision.h"
#include "tests/core/storage/samples.h"
#include "tests/support/boards.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace flagday::storage {

class StoredPacksTest : public QObject {
    Q_OBJECT

    static catalog::Puzzle lesson(const char* rows, const char* title) {
        return {test::minedBoard(rows), title};
    }
    static formats::Contents week() {
        return {.puzzles = {lesson("@../..*", "One"), lesson("@../*..", "Two"),
                            lesson("@.*/...", "Three")},
                .title = "Week 1",
                .pack = {"Ms Ż", "Count: carefully.", "w1", {"a", "b", "c"}}};
    }
    static PackId import(Store& store, const formats::Contents& pack,
                         std::optional<PackId> old = {}) {
        Import import(store.database);
        import.makePack(pack, old);
        import.add(Import::prepareBatch(pack.puzzles));
        import.finish();
        return *import.pack();
    }
    static formats::Contents contentsOf(Store& store, PackId id) {
        formats::Contents contents;
        const StoredPack pack = *store.packs.find(id);
        store.database.read([&](Connection& sql) { contents = readPack(sql, pack, {}); });
        return contents;
    }
    static catalog::Record winOfOne(Millis time, bool assisted) {
        return {week().puzzles[0],
                {Origin::Designed},
                {{{Millis(0), {MoveKind::Dig, {0, 0}}}, {time, {MoveKind::Dig, {2, 0}}}},
                 time,
                 assisted}};
    }

private slots:
    void aPackComesBackFromItsFileAndFromTheStore() {
        const QByteArray fixture = test::readFile(test::dataPath("formats/pack-2.flagday"));
        QCOMPARE(*formats::write(week(), formats::Format::Text), fixture);
        QVERIFY(*formats::read(fixture) == week());
        samples::FreshStore store;
        QVERIFY(contentsOf(store, import(store, week())) == week());
        QCOMPARE(store.library.count(), 0);
    }

    void anOwnPackFollowsItsBoardsAndOutlivesThem() {
        samples::FreshStore store;
        const PackId pack = *store.packs.create("Mine", "");
        const BoardId board = *store.library.add(week().puzzles[0]);
        QVERIFY(store.packs.add(pack, *store.library.board(board)) &&
                store.packs.add(pack, *store.library.board(board)));
        const formats::Contents before = contentsOf(store, pack);
        QVERIFY(store.library.replace(board, week().puzzles[1]) && store.library.remove(board));
        QCOMPARE(compareRevisions(before, contentsOf(store, pack)), (Revision{.changed = {"Two"}}));
    }

    void aRevisionSaysWhatChanged() {
        formats::Contents revised = week();
        QCOMPARE(compareRevisions(week(), revised), Revision());
        revised.puzzles = {lesson("@.*/...", "Third"), lesson("@../.*.", "First"),
                           lesson("@*./...", "Four")};
        revised.pack.boardIds = {"c", "a", "d"};
        QCOMPARE(compareRevisions(week(), revised),
                 (Revision{{"Four"}, {"First"}, {"Third"}, {"Two"}, true}));
        revised.pack = {};
        revised.puzzles[1].title = "One";
        QCOMPARE(compareRevisions(week(), revised),
                 (Revision{{"Four"}, {"One"}, {"Third"}, {"Two"}, true, true}));
    }

    void aRevisionReplacesOnlyItsOwnPackAndThatCanBeUndone() {
        samples::FreshStore store;
        const PackId first = import(store, week());
        formats::Contents other = week();
        other.pack.id = "w2";
        QVERIFY(!packRevisedBy(other, store.packs.all()));
        QCOMPARE(packRevisedBy(week(), store.packs.all())->id, first);
        import(store, week(), first);
        QVERIFY(!store.packs.find(first));
        QVERIFY(store.changes.undo(*store.changes.last()) && store.packs.find(first));
    }

    void resultsHoldTheBestWinAndAreCheckedByPlayingThem() {
        samples::FreshStore store;
        const std::vector<PackEntry> boards = store.packs.entries(import(store, week()));
        for (const catalog::Record& win :
             {winOfOne(Millis(900), true), winOfOne(Millis(4000), false)}) {
            store.results.finish(RoundId::createUuid(), win, Outcome::Won, {}, {});
        }
        const QByteArray file =
            formats::writeResults("Week 1", "w1", {"=Ann", bestWins(store.database, boards)});
        QCOMPARE(file, test::readFile(test::dataPath("formats/results-1.flagday")));
        const std::array rows{checkResults(*formats::read(file)->results, boards)};
        QCOMPARE(
            playersCsv(rows, boards).split('\n').mid(1, 2),
            QByteArrayList({"\"'=Ann\",1,\"One\",1,0,0,4000,2\r", "\"'=Ann\",2,\"Two\",0,,,,\r"}));

        const auto unfinished = formats::read(QByteArray(file).replace("dig 2,0", "flag 2,0"));
        QCOMPARE(checkResults(*unfinished->results, boards).solved(), 0);
        QCOMPARE(formats::read(QByteArray(file).replace("dig 2,0", "dig 0,0")).error().code,
                 formats::ReadError::Code::IllegalMove);
        QCOMPARE(formats::read(QByteArray(file).replace("replays: 1", "replays: 2")).error().code,
                 formats::ReadError::Code::Damaged);
    }
};

FLAGDAY_SUITE(StoredPacksTest)

} // namespace flagday::storage

#include "packs_test.moc"
