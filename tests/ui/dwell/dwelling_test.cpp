#include "core/storage/scores/scores.h"
#include "tests/support/suite.h"
#include "tests/ui/access/fixtures.h"
#include "ui/kit/commands/command_ids.h"
#include "ui/kit/stage/control_tree.h"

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
    bool dwelling() const { return context().preferences.dwelling(); }
};

class DwellingTest : public QObject {
    Q_OBJECT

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
