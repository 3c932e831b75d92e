#include "core/storage/scores/scores.h"
#include "tests/support/suite.h"
#include "tests/ui/access/fixtures.h"
#include "ui/kit/commands/command_ids.h"
#include "ui/kit/stage/control_tree.h"
#include "ui/kit/stage/trial_prompt.h"
#include "ui/preview/commands.h"

#include <QScrollBar>
#include <QStatusBar>

namespace flagday::test {

using namespace std::chrono_literals;

/// Someone who can only point, and whose pointer trembles.
class Gazer : public Player {
public:
    explicit Gazer(bool dwelling = true) : Player(!dwelling) {
        context().preferences.set(ui::setting::dwell, dwelling);
        settle();
        window().resize(1366, 740);
        settle();
    }

    void restAt(QPoint point, Millis duration = 1500ms) {
        QTest::mouseMove(window().windowHandle(), {3, 3});
        wait(200ms);
        for (Millis passed{}; passed < duration; passed += 50ms) {
            QTest::mouseMove(window().windowHandle(),
                             point + QPoint(seeds.between(-8, 8), seeds.between(-8, 8)));
            wait(50ms);
        }
    }
    void restOn(Cell cell) { restAt(view().viewport()->mapTo(&window(), pointOf(cell))); }
    /// On the page or in the strip.
    void restOn(const QString& name, Millis duration = 1500ms, const QString& within = {}) {
        QWidget* root = within.isEmpty() ? &window() : control(within);
        for (QAbstractButton* button : root->findChildren<QAbstractButton*>()) {
            if (button->isVisible() && button->isEnabled() && !button->inherits("QToolButton") &&
                (button->accessibleName() == name || button->objectName() == name)) {
                ui::bringIntoView(button);
                restAt(button->mapTo(&window(), button->rect().center()), duration);
                return;
            }
        }
        QFAIL(qPrintable(name + " is not on " + surface()));
    }
    /// Whether all of the control can be seen without scrolling.
    bool sees(const QString& name) const {
        const QWidget* widget = control(name);
        return widget != nullptr && widget->visibleRegion().boundingRect() == widget->rect();
    }

    /// On any button in sight, or now and then anywhere.
    void restAtRandom(Random& random) {
        QList<QAbstractButton*> buttons = window().findChildren<QAbstractButton*>();
        buttons.removeIf([](const QAbstractButton* button) {
            // Files may be written, so the folder browser must stay inside the test's folder.
            return !button->isEnabled() || button->visibleRegion().isEmpty() ||
                   button->objectName() == "parentFolder";
        });
        QPoint place(random.below(window().width()), random.below(window().height()));
        if (!buttons.isEmpty() && (random.below(4) > 0 || surface() == "folderBrowser")) {
            const QWidget* button = buttons[random.below(static_cast<int>(buttons.size()))];
            place = button->mapTo(&window(), button->visibleRegion().boundingRect().center());
        }
        restAt(place, Millis(random.between(900, 2200)));
    }

    bool dwelling() const { return context().preferences.dwelling(); }
};

class DwellingTest : public QObject {
    Q_OBJECT

    /// As a player would who reads the screen, with whatever dwell time they have come to.
    static bool findGame(Gazer& player) {
        const Millis rest =
            player.context().preferences.get(ui::setting::dwellTime) * 100ms + 300ms;
        const auto usable = [&](const QString& name) {
            return std::ranges::any_of(player.window().findChildren<QAbstractButton*>(),
                                       [&](const QAbstractButton* button) {
                                           return button->isVisible() && button->isEnabled() &&
                                                  !button->inherits("QToolButton") &&
                                                  (button->accessibleName() == name ||
                                                   button->objectName() == name);
                                       });
        };
        const QStringList ways{"Go on",       "free.sweeper", ui::command::home, "Keep as a draft",
                               "Continue",    "Play",         "Cancel",          "Close",
                               "OK",          "Stay",         "Keep playing",    "Done",
                               "Change back", "Menu"};
        bool home = false;
        for (int tries = 0; tries < 20 && !(home && player.surface() == "play"); ++tries) {
            home |= player.surface() == "home";
            const bool onPage = player.stage().surface() == player.stage().page();
            const auto way = std::ranges::find_if(ways, [&](const QString& name) {
                return usable(name) &&
                       (!onPage || name == "Go on" || name == "free.sweeper" || name == "Menu");
            });
            way != ways.end() ? player.restOn(*way, rest) : player.wait(30s);
        }
        return home && player.surface() == "play";
    }

private slots:
    void aNewcomerWinsBothGamesByDwellAlone() {
        Gazer player(false);
        player.restOn(ui::command::dwellInvitation, 3400ms);
        player.restOn("Keep");
        QVERIFY(player.dwelling());
        player.restOn("free.sweeper");
        player.restOn("Play");
        player.restOn(Cell{4, 4});
        const auto board = std::get<sweeper::Board>(player.session().puzzle().board);
        for (const Cell cell : board.ground.cells()) {
            if (board.ground[cell] == sweeper::Ground::Safe &&
                isCovered(player.picture().tiles[cell])) {
                player.restOn(cell);
            }
        }
        QCOMPARE(player.session().round().outcome(), Outcome::Won);
        QCOMPARE(player.context().store.scores.tables(GameId::Sweeper).at(0).key.access,
                 Access::Dwell);
        QCOMPARE(player.session().round().scanSteps(), movesMade(player) - 1);

        player.open("@B/RB");
        player.restOn("Play");
        player.restOn(Cell{0, 1});
        QCOMPARE(player.session().round().outcome(), Outcome::Won);
    }

    void aMouseLeftOnTheInvitationChangesNothing() {
        Gazer player(false);
        player.restOn(ui::command::dwellInvitation, 3400ms);
        QCOMPARE(player.surface(), "trial");
        player.wait(30s);
        QVERIFY(!player.dwelling());
        QCOMPARE(player.surface(), "home");
    }

    void restingLooksWithoutChoosingAndFlagsHaveALargeToggle() {
        Gazer player;
        player.open(smallMinefield);
        player.restOn("Rest");
        player.restOn(Cell{1, 0});
        QCOMPARE(movesMade(player), 0);
        player.restOn("Go on");
        player.restOn("Flag mode");
        player.restOn(Cell{1, 0});
        QCOMPARE(player.picture().tiles[(Cell{1, 0})], Tile::Flag);
    }

    void aLargeBoardKeepsLargeCellsAndScrolls() {
        Gazer player;
        player.context().navigator.deal({GameId::Sweeper, {30, 16}, 99});
        Player::settle();
        const QRectF before = player.view().rectOf({0, 0});
        QVERIFY(before.width() >= 40);
        player.restOn("Scroll down");
        QVERIFY(player.view().rectOf({0, 0}).top() < before.top());
    }

    void aStrayRestCannotEndDwell() {
        Gazer player;
        for (const char* id : {ui::command::oneSwitch, ui::command::dwell}) {
            for (const bool restarted : {false, true}) {
                player.restOn("Menu");
                player.restOn(id);
                QVERIFY(player.surface() == "trial" && !player.dwelling());
                restarted ? player.relaunch() : player.wait(1min);
                QVERIFY(player.dwelling());
                QCOMPARE(player.surface(), "home");
            }
        }
    }

    void theInvitationCallsThePlayerWhoPlaysByDwell() {
        Gazer player(false);
        player.addPlayer("Gaze", Access::Dwell);
        player.restOn(ui::command::dwellInvitation, 3400ms);
        player.restOn("It’s me");
        player.wait(1min);
        QVERIFY(player.playing() == "Gaze" && player.dwelling());
        QCOMPARE(player.context().players.others(Access::Direct).size(), 1U);
    }

    void theEditorsToolsAreInSight() {
        for (const char* game : {"new.rwb", "new.sweeper"}) {
            Gazer player;
            player.restOn("Design");
            player.restOn(game);
            for (const char* name : {"Brush", "Tool", "Symmetry", "Selection", "Save", "Test"}) {
                QVERIFY2(player.sees(name), name);
            }
        }
    }

    void theTelevisionHasLargeCellsAndAWayBack() {
        Gazer player;
        player.context().navigator.deal({GameId::Sweeper, {9, 9}, 10});
        player.stage().run(ui::command::playOnTv);
        player.wait(1s);
        const ui::BoardPanel& panel = *player.stage().page()->boardPanel();
        for (const Cell corner : {Cell{0, 0}, Cell{8, 8}}) {
            const QRectF cell = panel.rectOf(corner);
            QVERIFY(std::min(cell.width(), cell.height()) >= 40 &&
                    panel.rect().contains(cell.toRect()));
        }
        player.restAt(panel.mapTo(&player.window(), panel.rectOf({8, 8}).center().toPoint()));
        QCOMPARE(player.session().round().moves().at(0).move.cell, (Cell{8, 8}));
        for (int press = 0; press < 3; ++press) {
            player.stage().run(ui::command::hint);
            Player::settle();
            QVERIFY(player.sees("Leave the television"));
        }
        player.context().navigator.deal({GameId::Sweeper, {30, 16}, 99});
        Player::settle();
        player.wait(1s);
        QVERIFY(!player.context().preferences.get(ui::setting::playOnTv));
    }

    void afterRandomRestsAGameIsInReach_data() {
        QTest::addColumn<int>("seed");
        const int seeds = qEnvironmentVariable("FLAGDAY_RANDOM_RUNS", "3").toInt();
        for (int seed = 1; seed <= seeds; ++seed) {
            QTest::addRow("%d", seed) << seed;
        }
    }

    void afterRandomRestsAGameIsInReach() {
        QFETCH(const int, seed);
        Gazer player;
        player.addPlayer("Mouse", Access::Direct);
        player.addPlayer("Switch", Access::Switch);
        player.context().preferences.setValue("files/folder", player.folder());
        Random random(seed);
        for (int rest = 0; rest < 120 && player.window().isVisible(); ++rest) {
            player.window().setUpdatesEnabled(false);
            player.restAtRandom(random);
        }
        player.restAt({3, 3}, 100ms);
        if (player.stage().findChild<ui::TrialPrompt*>() != nullptr) {
            player.wait(1min);
        }
        if (!player.window().isVisible()) {
            player.relaunch();
        }
        QVERIFY(player.dwelling() && player.context().players.current().id == storage::firstPlayer);
        // The names below are English.
        player.context().preferences.setValue("look/language", {});
        Player::settle();
        QVERIFY2(findGame(player), qPrintable(player.surface()));
    }

    void aSettingThatIsNotConfirmedChangesBack() {
        Gazer player;
        player.context().preferences.setValue(ui::setting::settingsTab, "switch");
        player.stage().run(ui::command::settings);
        Player::settle();
        player.restOn("Much more", 1500ms, "dwell/time");
        player.restOn("Try these changes");
        player.restOn("Keep");
        QCOMPARE(player.surface(), "trial");
        player.restAt({3, 3});
        player.wait(30s);
        QCOMPARE(player.context().preferences.get(ui::setting::dwellTime), 12);
        player.restOn("Much more", 1500ms, "dwell/time");
        player.restOn("Try these changes");
        player.restOn("Keep", 2500ms);
        QCOMPARE(player.context().preferences.get(ui::setting::dwellTime), 22);
    }
};

FLAGDAY_SUITE(DwellingTest)

} // namespace flagday::test

#include "dwelling_test.moc"
