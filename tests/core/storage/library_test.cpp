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
        const auto ids = store.library.add(pack);
        QCOMPARE(ids.size(), 25U);
        QCOMPARE(store.library.add(pack), ids);
        QCOMPARE(store.library.count({.game = GameId::Rwb}), 13);
        const auto page = store.library.page({}, 20, 10);
        QCOMPARE(page.size(), 5U);
        QCOMPARE(page.front().puzzle, pack[4]);
        QCOMPARE(page.back().id, ids[0]);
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
        QVERIFY(store.library.restore(first));
        store.database.write("UPDATE boards SET removed_at = 0 WHERE id = ?", {second});
        store.library.remove(first);
        QVERIFY(!store.library.restore(second));
    }

    void showsTheSolvedMarkOfTheLayout() {
        FreshStore store;
        const BoardId id = *store.library.add(designed(1, "Mine").puzzle);
        catalog::Record helped = designed(1, "Theirs");
        helped.history.assisted = true;
        win(store, helped, 10);
        Familiarity known = store.library.board(id)->familiarity;
        QVERIFY(known.solved && !known.bestTime);
        win(store, designed(1), 800);
        win(store, helped, 10);
        known = store.library.board(id)->familiarity;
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

    void keepsADraftForEachGame() {
        FreshStore store;
        const QByteArray bytes("\0\xff draft", 8);
        store.drafts.save(GameId::Rwb, "older");
        store.drafts.save(GameId::Rwb, bytes);
        QCOMPARE(Store(store.folder()).drafts.load(GameId::Rwb), bytes);
        QVERIFY(!store.drafts.load(GameId::Sweeper));
        store.drafts.discard(GameId::Rwb);
        QVERIFY(!store.drafts.load(GameId::Rwb));
    }
};

FLAGDAY_SUITE(LibraryTest)

} // namespace flagday::storage::samples

#include "library_test.moc"
