#include "tests/support/suite.h"
#include "tests/ui/support/boards.h"
#include "tests/ui/support/player.h"
#include "ui/play/commands.h"

namespace flagday::test {

using namespace std::chrono_literals;

/// Any pointer, and any keyboard.
class AnyInputTest : public QObject {
    Q_OBJECT

    static Tile tileAt(const Player& player, Cell cell) { return player.picture().tiles[cell]; }

    /// `place` is the letter that a US keyboard has there.
    static void pressKey(const Player& player, char place, char16_t typed,
                         Qt::KeyboardModifiers modifiers = {}) {
        const QHash<char, quint32> x11Codes{{'Q', 24}, {'W', 25}, {'A', 38}, {'S', 39},
                                            {'D', 40}, {'F', 41}, {'H', 43}, {'Z', 52}};
        const quint32 code = x11Codes[place] - (QSysInfo::kernelType() == "winnt" ? 8 : 0);
        for (const QEvent::Type type :
             {QEvent::ShortcutOverride, QEvent::KeyPress, QEvent::KeyRelease}) {
            QKeyEvent event(type, typed, modifiers, code, 0, 0);
            QCoreApplication::sendEvent(player.window().focusWidget(), &event);
        }
        Player::settle();
    }

private slots:
    void theLeftButtonAloneCanFlagAndChord() {
        const Player player;
        player.open(twoMines);
        player.click(Cell{1, 1});
        player.click("Flag mode");
        QVERIFY(player.text().contains("Click: flag"));
        player.click(Cell{0, 0});
        QCOMPARE(tileAt(player, {0, 0}), Tile::Flag);
        player.click(Cell{1, 1});
        QCOMPARE(player.session().round().outcome(), Outcome::Won);
    }

    void aSlowClickFlagsOnlyIfThatIsTurnedOnAndItDoesNotMove() {
        Player player;
        player.open(twoMines);
        const auto hold = [&](Cell from, Cell to) {
            QTest::mousePress(player.view().viewport(), Qt::LeftButton, {}, player.pointOf(from));
            QTest::mouseMove(player.view().viewport(), player.pointOf(to));
            player.wait(600ms);
            QTest::mouseRelease(player.view().viewport(), Qt::LeftButton, {}, player.pointOf(to));
            return tileAt(player, to);
        };
        QCOMPARE(hold({0, 1}, {0, 1}), Tile::Open1);
        player.context().preferences.set(ui::setting::longPressFlags, true);
        QCOMPARE(hold({0, 0}, {0, 0}), Tile::Flag);
        QCOMPARE(hold({0, 0}, {0, 0}), Tile::Covered);
        QCOMPARE(hold({0, 0}, {1, 0}), Tile::Open1);
    }

    void theButtonsCanBeSwapped() {
        const Player player;
        player.context().preferences.set(ui::setting::swapButtons, true);
        player.open(twoMines);
        player.click(Cell{0, 0});
        player.click(Cell{1, 1}, Qt::RightButton);
        QCOMPARE(tileAt(player, {0, 0}), Tile::Flag);
        QCOMPARE(tileAt(player, {1, 1}), Tile::Open1);
        QVERIFY(player.text().contains("Right-click: dig"));
    }

    void aButtonFlips() {
        const Player player;
        player.open(threeSteps);
        player.click("Flip");
        QCOMPARE(player.session().round().movesInForce(), std::vector<Move>{{MoveKind::Flip}});
    }

    void aNumberCanFlagItsMinesWhichIsAssisted() {
        const Player player;
        player.context().preferences.set(ui::setting::numberFlags, true);
        player.open("*.../..../*.../.*..");
        player.click(Cell{3, 0});
        player.click(Cell{1, 1});
        QVERIFY(!player.session().round().assisted());
        player.click(Cell{2, 2});
        QCOMPARE(player.picture().tiles.count(Tile::Flag), 1);
        QCOMPARE(tileAt(player, {1, 3}), Tile::Flag);
        QVERIFY(player.session().round().assisted());
    }

    void leftClickChordingCanBeTurnedOff() {
        const Player player;
        player.context().preferences.set(ui::setting::numberChords, false);
        player.open(twoMines);
        player.click(Cell{0, 0}, Qt::RightButton);
        player.click(Cell{1, 1});
        player.click(Cell{1, 1});
        QCOMPARE(player.session().round().outcome(), Outcome::Open);
        player.click(Cell{1, 1}, Qt::MiddleButton);
        QCOMPARE(player.session().round().outcome(), Outcome::Won);
    }

    void theFrameCanHideWhileTheMouseIsInUse() {
        const Player player;
        player.context().preferences.set(ui::setting::hideFrame, true);
        player.open(twoMines);
        const auto framed = [&] {
            const auto tile = [&](Cell cell) {
                return player.view()
                    .viewport()
                    ->grab(player.view().rectOf(cell).toRect())
                    .toImage();
            };
            return tile(player.picture().cursor) != tile({0, 2});
        };
        player.click(Cell{1, 0}, Qt::MiddleButton);
        QVERIFY(!framed());
        player.key(Qt::Key_Right);
        QVERIFY(framed());
    }

    void theClusterIsInOnePlaceUnderAnyLayout_data() {
        QTest::addColumn<QString>("typed");
        QTest::newRow("Russian") << "ЦФЫВА";
        QTest::newRow("AZERTY") << "ZQSDF";
        QTest::newRow("Dvorak") << ",AOEU";
        QTest::newRow("Colemak") << "WARST";
    }

    void theClusterIsInOnePlaceUnderAnyLayout() {
        QFETCH(const QString, typed);
        const Player player;
        player.open(twoMines);
        const Cell start = player.picture().cursor;
        const std::array path{Cell{0, -1}, Cell{-1, -1}, Cell{-1, 0}, Cell{0, 0}};
        for (int index = 0; index < std::ssize(path); ++index) {
            pressKey(player, "WASD"[index], typed[index].unicode());
            QCOMPARE(player.picture().cursor,
                     (Cell{start.x + path.at(index).x, start.y + path.at(index).y}));
        }
        QVERIFY(!player.session().round().assisted());
        // Where the layout has a letter F, that one flags.
        pressKey(player, 'F', typed.endsWith('T') ? u'F' : typed.back().unicode());
        QCOMPARE(tileAt(player, start), Tile::Flag);
    }

    void shortcutsGoByLetterWhereThereIsOneAndOtherwiseByPlace() {
        const Player player;
        player.open(twoMines);
        player.click(Cell{0, 0}, Qt::RightButton);
        player.click(Cell{1, 0}, Qt::RightButton);
        pressKey(player, 'W', u'Z', Qt::ControlModifier);
        pressKey(player, 'Z', u'Я', Qt::ControlModifier);
        QCOMPARE(player.picture().tiles.count(Tile::Flag), 0);
        pressKey(player, 'Q', u'\'', Qt::ControlModifier);
        QCOMPARE(player.surface(), "play");
        player.context().commands.rebind("key.mark", QKeySequence("Z"));
        pressKey(player, 'W', u'Z');
        QCOMPARE(player.picture().tiles.count(Tile::Flag), 1);
    }

    void noKeyIsGivenToTwoCommands() {
        const Player player;
        const ui::CommandTable& commands = player.context().commands;
        for (const auto& entry : commands.entries()) {
            for (const QKeySequence& key : entry.keys) {
                QCOMPARE(commands.boundTo(key)->spec.id, entry.spec.id);
            }
        }
    }

    void hintsNameTheKeysAsTheyAreBound() {
        const Player player(true);
        for (const auto& [id, key] : {std::pair("key.up", "I"),
                                      {"key.left", "J"},
                                      {"key.down", "K"},
                                      {"key.right", "L"},
                                      {"key.mark", "X"}}) {
            player.context().commands.rebind(id, QKeySequence(key));
        }
        player.open(threeSteps);
        for (const char* surface : {"firstLesson", "play"}) {
            QCOMPARE(player.surface(), surface);
            QVERIFY(player.text().contains("I, J, K, L: step  ·  Space or X: flip"));
            player.key(Qt::Key_Return);
        }
    }
};

FLAGDAY_SUITE(AnyInputTest)

} // namespace flagday::test

#include "any_input_test.moc"
