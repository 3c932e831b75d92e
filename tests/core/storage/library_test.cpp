#include "core/formats/native/board_text.h"
#include "tests/core/storage/fresh_store.h"

namespace flagday::storage::samples {

class LibraryTest : public QObject {
    Q_OBJECT

    static catalog::Puzzle puzzle(int seed, const std::string& title,
                                  const std::string& author = "") {
        return {boardOf(seed % 2 == 0 ? smallRwb : beginner, seed), title, author};
    }

private slots:
    void pagesNewestFirstAndAddsAPackOnce() {
        FreshStore store;
        std::vector<catalog::Puzzle> pack;
        pack.reserve(25);
        for (int seed = 0; seed < 25; ++seed) {
            pack.push_back(puzzle(seed, "Board " + std::to_string(seed)));
        }
        pack.push_back(pack.front());
        QCOMPARE(importAll(store, pack), 25);
        QCOMPARE(importAll(store, pack), 0);
        QCOMPARE(store.library.count({.game = GameId::Rwb}), 13);
        const auto page = store.library.page({}, 20, 10);
        QCOMPARE(page.size(), 5U);
        QCOMPARE(page.front().puzzle, pack[4]);
        QCOMPARE(page.back().puzzle, pack[0]);
        pack.front().note = "Only this is new.";
        QCOMPARE(importAll(store, pack), 1);
    }

    void searchesTitleAndAuthorWithoutCaseOrAccents() {
        FreshStore store;
        store.library.add(puzzle(1, "Été brûlant", "Zoë"));
        store.library.add(puzzle(2, "100% mines", "Ann"));
        QCOMPARE(store.library.count({"  ZOE ete "}), 1);
        QCOMPARE(store.library.count({"an"}), 2);
        QCOMPARE(store.library.count({"an", GameId::Rwb}), 1);
        QCOMPARE(store.library.count({"%"}), 1);
        QCOMPARE(store.library.count({"_"}), 0);
    }

    void renamesDuplicatesAndReplaces() {
        FreshStore store;
        const BoardId id = *store.library.add(puzzle(1, "Old", "Ann"));
        QVERIFY(store.library.rename(id, "New"));
        QCOMPARE(store.library.count({"old"}), 0);
        const BoardId copy = *store.library.duplicate(id, "New");
        QVERIFY(store.library.replace(id, puzzle(2, "Other")));
        QCOMPARE(store.library.board(copy)->puzzle, puzzle(1, "New", "Ann"));
        QCOMPARE(store.library.board(id)->puzzle, puzzle(2, "Other"));
        QVERIFY(!store.library.replace(copy + 1, puzzle(3, "Nowhere")));
        QVERIFY(!store.library.duplicate(copy + 1, "Nothing"));
    }

    void undoesARemovalForThirtyDays() {
        FreshStore store;
        const BoardId first = *store.library.add(puzzle(1, "First"));
        const BoardId second = *store.library.add(puzzle(2, "Second"));
        store.library.remove(first);
        store.library.remove(second);
        QCOMPARE(store.library.count(), 0);
        store.database.write("UPDATE boards SET removed_at = 0 WHERE id = ?", {first});
        QVERIFY(store.changes.undo(*store.changes.last()));
        QVERIFY(store.library.board(second));
        store.library.remove(second);
        QVERIFY(store.changes.undo(*store.changes.last()));
        QVERIFY(!store.changes.last() && !store.library.board(first));
    }

    void undoesSavesAndDeletionsInTurnAndLosesNoVersion() {
        FreshStore store;
        const BoardId id = *store.library.add(puzzle(1, "One"));
        const KeptDraft draft = draftOfSeed(1);
        store.drafts.save(draft, Drafts::State::PutAway);
        store.library.replace(id, puzzle(2, "Two"));
        store.library.replace(id, puzzle(2, "Two"));
        store.drafts.remove(draft.id);
        store.library.replace(id, puzzle(3, "Three"));
        const auto undo = [&] { return store.changes.undo(store.changes.last().value()); };
        QVERIFY(undo());
        QCOMPARE(store.library.board(id)->puzzle, puzzle(2, "Two"));
        QVERIFY(!store.drafts.load(draft.id) && undo() && store.drafts.load(draft.id) == draft);
        QVERIFY(undo() && !store.changes.last());
        QCOMPARE(store.library.board(id)->puzzle, puzzle(1, "One"));

        const std::vector<EarlierVersion> versions = store.library.versionsOf(id);
        QCOMPARE(versions.size(), 2U);
        const auto third = std::ranges::find(versions, puzzle(3, "Three"), &EarlierVersion::puzzle);
        QVERIFY(third != versions.end() && store.library.bringBack(third->id));
        QCOMPARE(store.library.board(id)->puzzle, puzzle(3, "Three"));

        for (int seed = 4; seed < 30; ++seed) {
            store.library.replace(id, puzzle(seed, "Later"));
        }
        QCOMPARE(std::ssize(store.library.versionsOf(id)), Library::mostVersions);
    }

    void undoNeverTakesANewTitleAway() {
        FreshStore store;
        const BoardId id = *store.library.add(puzzle(1, "One"));
        store.library.replace(id, puzzle(2, "Two"));
        store.library.rename(id, "Second");
        QVERIFY(!store.changes.last());
        QCOMPARE(store.library.versionsOf(id).size(), 1U);
    }

    void anImportIsOutOfSightUntilItIsWhole() {
        FreshStore store;
        store.library.add(puzzle(1, "Mine"));
        Import import(store.database);
        QVERIFY(import.add(Import::prepareBatch(std::array{puzzle(1, "Mine"), puzzle(2, "New")})));
        QCOMPARE(store.library.count(), 1);
        QVERIFY(!store.changes.last());
        import.abandon();
        QCOMPARE(store.database.read("SELECT count(*) FROM board_records")[0][0], 1);
    }

    void knowsHowLongAPackWouldBeWithoutWritingIt() {
        FreshStore store;
        const std::vector pack{puzzle(1, "Été", "Zoë"), puzzle(2, ""), puzzle(3, "Three")};
        importAll(store, pack);
        QCOMPARE(leastPackBytes(store.database, {}) + formats::writePack({}, {}).size(),
                 formats::writePack(pack, {}).toUtf8().size());
    }

    void aLayoutLeadsBackToWhereItWasOpened() {
        FreshStore store;
        const catalog::Puzzle own = puzzle(1, "Own");
        QVERIFY(!store.saveTargets.of(own));
        const BoardId id = *store.library.add(own);
        const BoardId copy = *store.library.duplicate(id, "Copy");
        QCOMPARE(store.saveTargets.of(own), SaveTarget{id});
        for (const SaveTarget& target : {SaveTarget{copy}, SaveTarget{.file = "/a/b.flagday"}}) {
            store.saveTargets.note(own.board, target);
            QCOMPARE(store.saveTargets.of(own), target);
        }
        store.saveTargets.note(own.board, {});
        QCOMPARE(store.saveTargets.of(own), SaveTarget{id});
    }

    void showsTheSolvedMarkOfTheLayout() {
        FreshStore store;
        const BoardId id = *store.library.add(designed(1, "Mine").puzzle);
        catalog::Record helped = designed(1, "Theirs");
        helped.history.assisted = true;
        win(store, helped, 10);
        BoardHistory known = store.library.board(id)->boardHistory;
        QVERIFY(known.solved && !known.bestTime);
        win(store, designed(1), 800);
        win(store, helped, 10);
        known = store.library.board(id)->boardHistory;
        QCOMPARE(known.bestTime, Millis(800));
    }

    void titlesStayText() {
        FreshStore store;
        for (const QString& text : hostileTexts()) {
            const catalog::Puzzle hostile = puzzle(1, text.toStdString(), text.toStdString());
            const BoardId id = *store.library.add(hostile);
            QCOMPARE(store.library.board(id)->puzzle, hostile);
            QCOMPARE(store.library.page({text}, 0, 1).at(0).id, id);
        }
    }

    void keepsAnyNumberOfDraftsWithTheirHomes() {
        FreshStore store;
        KeptDraft first = draftOfSeed(1);
        first.target = {.file = "/a/b.flagday"};
        first.targetDigest = "abc";
        KeptDraft second{Drafts::newId(), GameId::Rwb, catalog::blankDraft({3, 2}), {7}, "Old"};
        second.draft.title = "Été";
        store.drafts.save(first, Drafts::State::PutAway);
        store.drafts.save(second, Drafts::State::PutAway);
        QVERIFY(Store(store.folder()).drafts.page({}, 0, 9) == (std::vector{second, first}));
        QCOMPARE(store.drafts.count({"ete"}), 1);
        store.drafts.discard(second.id);
        QVERIFY(store.drafts.page({}, 0, 9) == std::vector{first});
    }

    void aDraftIsRecoveredOnce() {
        FreshStore store;
        const KeptDraft open = draftOfSeed(1);
        store.drafts.save(open, Drafts::State::Editing);
        store.drafts.save(draftOfSeed(2), Drafts::State::PutAway);
        QVERIFY(store.drafts.takeRecovered() == std::vector{open});
        QVERIFY(store.drafts.takeRecovered().empty());
        QCOMPARE(store.drafts.count(), 2);
    }
};

FLAGDAY_SUITE(LibraryTest)

} // namespace flagday::storage::samples

#include "library_test.moc"
