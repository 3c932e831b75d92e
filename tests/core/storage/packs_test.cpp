#include "core/formats/export.h"
#include "core/formats/read.h"
#include "core/storage/library/import.h"
#include "core/storage/library/library.h"
#include "core/storage/library/revision.h"
#include "tests/core/storage/samples.h"
#include "tests/support/boards.h"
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

    void anOwnPackCountsItsRevisionsAsItIsSent() {
        samples::FreshStore store;
        const PackId id = *store.packs.create("Week 1", "Ann");
        const auto sentRevision = [&] {
            store.packs.noteSending(id);
            return contentsOf(store, id).pack.revision;
        };
        const BoardId board = *store.library.add(week().puzzles[0]);
        store.packs.add(id, *store.library.board(board));
        QCOMPARE(sentRevision(), 1);
        QCOMPARE(sentRevision(), 1);
        store.library.replace(board, week().puzzles[1]);
        store.library.rename(board, "Other");
        QCOMPARE(sentRevision(), 2);

        const formats::Contents sent = contentsOf(store, id);
        const PackId copy = import(store, sent);
        import(store, {sent.puzzles, sent.title, {}, {}, {.id = sent.pack.id}});
        store.packs.noteSending(copy);
        QCOMPARE(packRevisedBy(sent, store.packs.all())->id, copy);
        QCOMPARE(store.packs.find(copy)->revision, 2);
    }
};

FLAGDAY_SUITE(StoredPacksTest)

} // namespace flagday::storage

#include "packs_test.moc"
