#include "core/formats/read.h"
#include "core/storage/library/pack_results.h"
#include "core/storage/scores/csv.h"
#include "core/sweeper/solver/design/paper.h"
#include "core/sweeper/solver/odds.h"
#include "tests/support/suite.h"
#include "tests/ui/library/player_steps.h"
#include "tests/ui/support/boards.h"
#include "ui/library/packs/pack_page.h"
#include "ui/library/packs/results_page.h"
#include "ui/library/packs/sweeper_sheet.h"

#include <QClipboard>
#include <QGuiApplication>

namespace flagday::test {

/// Commands act on the board that they were chosen for, and nothing unfair leaves unannounced.
class CarefulTest : public QObject {
    Q_OBJECT

    static QStringList titlesIn(storage::Store& store, storage::PackId pack) {
        QStringList titles;
        for (const storage::PackEntry& entry : store.packs.entries(pack)) {
            titles << entry.title;
        }
        return titles;
    }

private slots:
    void aSheetActsOnItsOwnBoardAfterTheWindowIsNarrowed_data() {
        QTest::addColumn<QString>("choice");
        QTest::newRow("delete") << "Delete";
        QTest::newRow("share") << "Share";
    }

    void aSheetActsOnItsOwnBoardAfterTheWindowIsNarrowed() {
        QFETCH(const QString, choice);
        const Player player;
        storage::Library& library = player.context().store.library;
        for (int number = 10; number < 70; ++number) {
            library.add(puzzleFrom(threeSteps, "Board " + std::to_string(number)));
        }
        player.key(Qt::Key_B, Qt::ControlModifier);
        player.click("My boards");
        player.click("More");
        const QString name = namesInSight(player).at(5);
        player.click(tilesInSight(player).at(5)->accessibleName());
        player.window().resize(660, 640);
        Player::settle();
        player.click(choice);
        if (choice == "Share") {
            QCOMPARE(player.stage().page()->subject().puzzle()->title, name.toStdString());
        } else {
            QCOMPARE(library.count({name}), 0);
            QCOMPARE(library.count(), 59);
        }
    }

    void takingABoardOutOfAPackCanBeUndoneAndItKeepsItsId() {
        const Player player;
        storage::Store& store = player.context().store;
        const storage::PackId pack = *store.packs.create("Week", "");
        for (const char* title : {"A", "B", "C"}) {
            store.packs.add(
                pack, *store.library.board(*store.library.add(puzzleFrom(threeSteps, title))));
        }
        const storage::PackEntry first = store.packs.entries(pack).front();
        player.stage().open(new ui::PackPage(player.context(), *store.packs.find(pack)));
        Player::settle();
        player.click("Take out of the pack");
        QCOMPARE(titlesIn(store, pack), (QStringList{"B", "C"}));
        player.click("Undo");
        QCOMPARE(titlesIn(store, pack), (QStringList{"A", "B", "C"}));
        player.click("Take out of the pack");
        store.packs.add(pack, *store.library.board(*first.board));
        QCOMPARE(titlesIn(store, pack), (QStringList{"B", "C", "A"}));
        QCOMPARE(store.packs.entries(pack).back().uuid, first.uuid);
    }

    void sendingAnUnfairBoardAsksFirst_data() {
        QTest::addColumn<QString>("grid");
        QTest::addColumn<QString>("warning");
        QTest::newRow("fair") << threeSteps << "";
        QTest::newRow("a guess") << "@..*/...."
                                 << "needs a guess";
        QTest::newRow("no start") << twoMines << "no start";
        QTest::newRow("no win") << "RBR/B@B/RBR"
                                << "cannot be won";
    }

    void sendingAnUnfairBoardAsksFirst() {
        QFETCH(const QString, grid);
        QFETCH(const QString, warning);
        const Player player;
        QGuiApplication::clipboard()->clear();
        player.open(grid);
        player.stage().run("share.code");
        Player::settle();
        if (!warning.isEmpty()) {
            QVERIFY2(player.text().contains(warning), qPrintable(player.text()));
            QVERIFY(QGuiApplication::clipboard()->text().isEmpty());
            player.click("Send anyway");
        }
        QVERIFY(formats::readInput(QGuiApplication::clipboard()->text()));
    }

    void aBoardTriedOnTheAtariIsNoLongerAFirstTry() {
        const Player player;
        const catalog::Puzzle puzzle = puzzleFrom(twoMines);
        player.context().navigator.tryOnAtari(puzzle);
        player.stage().goHome();
        player.open(twoMines);
        QVERIFY(player.session().settings().repeat);
    }

    void aBoardTooTangledForTheBudgetStillGetsItsPuzzleForPaper() {
        const auto pack = formats::readFile(
            QString::fromStdString(dataPath("formats/sheet-drops-a-board.flagday")));
        QCOMPARE(pack->puzzles.size(), 5U);
        for (const catalog::Puzzle& puzzle : pack->puzzles) {
            Budget scant(sweeper::oddsSteps / 100);
            const auto position =
                sweeper::paperPuzzle(std::get<sweeper::Board>(puzzle.board), scant);
            Budget ample(sweeper::oddsSteps);
            const Grid<double> odds = *sweeper::exactOdds(position.value(), ample);
            QCOMPARE(odds.count(0) + odds.count(1), odds.size().area());
        }
    }

    void paperAndSpreadsheetsFollowTheCountry() {
        for (const char* name : {"en_US", "en_CA", "fr_CA", "es_MX"}) {
            QCOMPARE(ui::paperOf(QLocale(name)), QPageSize::Letter);
        }
        QCOMPARE(ui::paperOf(QLocale("en_GB")), QPageSize::A4);
        QCOMPARE(storage::csvSeparator(QLocale("en_GB")), ',');
        const std::array players{storage::PlayerRow{"Lee, Ann", {storage::Mark()}}};
        const std::array boards{storage::PackEntry{.title = "One"}};
        const QByteArray csv =
            storage::playersCsv(players, boards, storage::csvSeparator(QLocale("de_DE")));
        QVERIFY2(csv.endsWith("hints;last_played\r\n\"Lee, Ann\";1;\"One\";0;;;;;;0;0;0;0;\r\n"),
                 csv);
    }

    void aLargeClassIsShownAPageAtATime() {
        const Player player;
        std::vector<formats::Contents> files;
        const formats::Attempt begun{{puzzleFrom("@../..*")}};
        for (int number = 139; number >= 100; --number) {
            files.push_back(
                {.title = "Week", .results = formats::Results{std::to_string(number), {begun}}});
        }
        ui::enterResults(player.context(), files);
        ui::openMarkbook(player.context(), storage::markbookKeyOf(files.front()));
        Player::settle();
        QVERIFY(player.control("107") != nullptr && player.control("108") == nullptr);
        player.click("More");
        QVERIFY(player.control("108") != nullptr);
    }
};

FLAGDAY_SUITE(CarefulTest)

} // namespace flagday::test

#include "careful_test.moc"
