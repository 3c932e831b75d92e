#include "core/catalog/games.h"
#include "core/formats/files.h"
#include "core/formats/native/share_code.h"
#include "tests/core/storage/samples.h"
#include "tests/support/suite.h"
#include "tests/ui/library/player_steps.h"
#include "tests/ui/support/switch_player.h"
#include "ui/kit/stage/control_tree.h"
#include "ui/library/library.h"
#include "ui/library/shipped_packs.h"

#include <QClipboard>

namespace flagday::test {

using namespace std::chrono_literals;

class LibraryTest : public QObject {
    Q_OBJECT

    static void openShelf(const Player& player, const QString& title) {
        player.key(Qt::Key_B, Qt::ControlModifier);
        player.click(title);
    }

    /// The first stands first.
    static void stock(const Player& player, const QStringList& titles) {
        std::vector<catalog::Puzzle> puzzles;
        for (const QString& title : titles) {
            puzzles.insert(puzzles.begin(), puzzleFrom(threeSteps, title.toStdString()));
        }
        storage::samples::importAll(player.context().store, puzzles);
        openShelf(player, "My boards");
    }

    static void doTo(const Player& player, int tile, const QString& action) {
        player.click(tilesInSight(player).at(tile)->accessibleName());
        player.click(action);
    }

    static QImage coverOf(const Player& player, int tile) {
        return ui::paintCover(tilesInSight(player).at(tile)->board(), {160, 100}, {});
    }

    /// The stops that a scan makes on its way to a control, or 0 if it never gets there.
    static int stopsTo(const std::vector<Choice>& choices, QWidget* control) {
        for (int index = 0; index < std::ssize(choices); ++index) {
            const int within = stopsTo(choices[index].children, control);
            if (within > 0 || choices[index].action == Action(Press{ui::controlId(control)})) {
                return index + 1 + within;
            }
        }
        return 0;
    }

private slots:
    void onlyAShippedPackThatSuitsPaperOffersToPrint() {
        const Player player;
        for (const QString title : {"Flying Colours", "Clean Sweep"}) {
            openShelf(player, title);
            player.click("Share the pack");
            QCOMPARE(player.control("On paper") != nullptr, title == "Clean Sweep");
            player.key(Qt::Key_Escape);
        }
    }

    void aStickGoesThroughAPackOnePressAtATime() {
        Player player;
        const ui::Pack pack = ui::shippedPacks().front();
        const auto pressButton = [&] {
            player.stage().dispatch(Act{Verb::Hold}, ui::Device::Gamepad);
            player.stage().dispatch(Act{Verb::Release}, ui::Device::Gamepad);
            Player::settle();
        };
        player.click("Boards");
        pressButton();
        QVERIFY(player.session().puzzle() == pack.puzzles[0]);
        player.wait(2s);
        for (const Direction step : {Direction::Right, Direction::Down, Direction::Right}) {
            player.stage().dispatch(Step{step}, ui::Device::Gamepad);
        }
        player.wait(2s);
        pressButton();
        QVERIFY(player.session().puzzle() == pack.puzzles[1]);

        player.stage().back();
        Player::settle();
        QVERIFY(player.text().contains(QString("1 of %1 solved").arg(pack.puzzles.size())));
        QVERIFY(tilesInSight(player)[0]->board().boardHistory.bestTime);
        QVERIFY(tilesInSight(player)[1]->hasFocus());
    }

    void coversShowOnlyTheOpeningUntilABoardIsSolved() {
        Player player;
        for (const char* grid : {"*..@/..../...*", ".*.@/..*./....", "BR@/BRR", threeSteps}) {
            player.context().store.library.add(puzzleFrom(grid, grid));
        }
        openShelf(player, "My boards");
        QCOMPARE(coverOf(player, 0), coverOf(player, 1));
        QCOMPARE(coverOf(player, 2), coverOf(player, 3));
        QVERIFY(coverOf(player, 0) != coverOf(player, 2));
        doTo(player, 0, "Play");
        winThreeSteps(player);
        player.click("Back");
        QVERIFY(coverOf(player, 0) != coverOf(player, 1));
        player.click("Hide the answers");
        QCOMPARE(coverOf(player, 0), coverOf(player, 1));
    }

    void theCalendarShowsYesterdayOnTheFirstOfAMonth() {
        Player player;
        // That day also begins its week.
        while (player.time.today() != QDate(2027, 11, 1)) {
            player.time.passMidnight();
        }
        player.click("All daily boards");
        player.click("Long boards");
        player.click("Daily board 2027-10-31  ·  Sweeper");
        QCOMPARE(player.session().settings().origin, Origin::Daily);
    }

    void aDeletedBoardComesBack() {
        Player player;
        stock(player, {"A", "B", "C"});
        doTo(player, 1, "Delete");
        doTo(player, 1, "Delete");
        QCOMPARE(namesInSight(player), QStringList{"A"});
        player.key(Qt::Key_Escape);
        player.click("Boards");
        player.click("My boards");
        player.click("undoDelete");
        QCOMPARE(namesInSight(player), (QStringList{"A", "C"}));
        player.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(namesInSight(player), (QStringList{"A", "B", "C"}));
        QVERIFY(player.control("undoDelete") == nullptr);
    }

    void titlesStayTextThroughRenamingAndDuplicating() {
        Player player;
        stock(player, {"../x"});
        doTo(player, 0, "Duplicate");
        doTo(player, 0, "Rename");
        player.type("<b>x</b> & %1");
        player.key(Qt::Key_Return);
        QCOMPARE(namesInSight(player), (QStringList{"<b>x</b> & %1", "../x"}));
        for (const QLabel* label : tilesInSight(player)[0]->findChildren<QLabel*>()) {
            QCOMPARE(label->textFormat(), Qt::PlainText);
        }
        doTo(player, 0, "Edit");
        QCOMPARE(player.surface(), "editor");
    }

    void searchFindsABoardOnAnyPage() {
        Player player;
        QStringList titles;
        for (int number = 1; number <= 30; ++number) {
            titles << QString("Board %1").arg(number);
        }
        stock(player, titles);
        QCOMPARE(namesInSight(player), titles.mid(0, 15));
        player.stage().page()->findChild<ui::Stepper*>()->step(1);
        QCOMPARE(namesInSight(player), titles.mid(15));
        player.click("Search");
        player.type("3");
        QCOMPARE(namesInSight(player),
                 (QStringList{"Board 3", "Board 13", "Board 23", "Board 30"}));
        player.type("x");
        QVERIFY(player.text().contains("No board has those words"));
    }

    void aPackIsExportedAndImportedInItsOrder() {
        const QStringList titles{"First", "<b>x</b>", "../x"};
        const Player giver;
        stock(giver, titles);
        runByPad(giver, ui::command::library);
        giver.click("Export as a pack");
        giver.click("Save here");

        const Player taker;
        for (int time = 0; time < 2; ++time) {
            taker.open(giver.folder() + "/My-boards.flagday");
            // My boards shows the newest first, and a pack begins with the oldest.
            QCOMPARE(namesInSight(taker), QStringList(titles.rbegin(), titles.rend()));
        }
    }

    void aSingleBoardIsImportedWithoutBeingPlayed() {
        const Player player;
        QVERIFY(!formats::writeFile(player.folder() + "/friend.txt", twoMines));
        runByPad(player, "file.import");
        player.click("friend.txt");
        QCOMPARE(namesInSight(player), QStringList{"Untitled"});
    }

    void aDailyBoardIsSecretAtFirstAndAssistedWhenPlayedAgain() {
        const Player player;
        openShelf(player, "Daily boards");
        player.click("Long boards");
        const QString today =
            "Daily board " + player.time.today().toString(Qt::ISODate) + "  ·  Red, White and Blue";
        player.click(today);
        QVERIFY(!player.context().commands.find(ui::command::share)->action->isEnabled());
        const catalog::Puzzle puzzle = player.session().puzzle();
        const QDate date =
            QDate::fromString(QString::fromStdString(puzzle.title).right(10), Qt::ISODate);
        QCOMPARE(date, player.time.today());
        QVERIFY(puzzle.board == catalog::dailyBoard(GameId::Rwb, std::chrono::year(date.year()) /
                                                                     date.month() / date.day())
                                    .board);
        QCOMPARE(player.session().settings().origin, Origin::Daily);
        QVERIFY(!player.session().round().assisted());
        giveUp(player);
        QVERIFY(player.control("Share") != nullptr);
        player.click("Back");
        player.click(today);
        QVERIFY(player.session().round().assisted());
    }

    void aSwitchAlonePlaysABoardAndSharesIt() {
        SwitchPlayer player;
        QVERIFY(player.choose("Boards"));
        const ui::BoardTile* last = tilesInSight(player).last();
        const catalog::Puzzle puzzle = last->board().puzzle;
        QVERIFY(player.choose(last->accessibleName()));
        QVERIFY(player.command("share.code"));
        QCOMPARE(QGuiApplication::clipboard()->text(), formats::shareCode(puzzle));
        QVERIFY(player.session().puzzle() == puzzle);
    }

    void aSwitchPicksAmongTheReadingsOfAText() {
        SwitchPlayer player;
        QGuiApplication::clipboard()->setText("*..\n...\n\n.*.\n..*");
        QVERIFY(player.command(ui::command::paste));
        QVERIFY(player.choose("Board 2: 3×2, 2 mines"));
        QVERIFY(player.session().puzzle() == puzzleFrom(".*./..*"));
    }

    void aSwitchReachesEveryTileInFewStops() {
        const Player player;
        player.click("Boards");
        QCOMPARE(tilesInSight(player).size(), 13);
        for (ui::BoardTile* tile : tilesInSight(player)) {
            const int stops = stopsTo(player.stage().choices(), tile);
            QVERIFY2(stops > 0 && stops <= 16, qPrintable(QString::number(stops)));
        }
    }
};

FLAGDAY_SUITE(LibraryTest)

} // namespace flagday::test

#include "library_test.moc"
