#include "6502/symbols.h"
#include "core/formats/files.h"
#include "core/formats/grid/grid.h"
#include "tests/ui/preview/viewer.h"
#include "ui/kit/commands/command_ids.h"
#include "ui/preview/atari_page.h"
#include "ui/preview/cabinet.h"

namespace flagday::test {

using namespace std::chrono_literals;
namespace symbol = screen::symbol;

class TryOnAtariTest : public QObject {
    Q_OBJECT

    static void tryOn(Viewer& viewer, const QString& grid) {
        viewer.context().navigator.tryOnAtari(*formats::readBareGrid(grid));
        viewer.wait(200ms);
    }

    static ui::AtariPage& page(const Viewer& viewer) {
        return *qobject_cast<ui::AtariPage*>(viewer.stage().page());
    }

    static int read(const Viewer& viewer, int address) {
        return page(viewer).machine().memory()[address];
    }

    static Tile tileAtCursor(const Viewer& viewer) {
        return static_cast<Tile>(read(viewer, symbol::tiles + 256 * read(viewer, symbol::cursorY) +
                                                  read(viewer, symbol::cursorX)));
    }

    static std::optional<Action> actionNamed(const std::vector<Choice>& choices,
                                             const std::string& name) {
        for (const Choice& choice : choices) {
            if (auto action =
                    choice.name == name ? choice.action : actionNamed(choice.children, name)) {
                return action;
            }
        }
        return std::nullopt;
    }

    static void pickBySwitch(Viewer& viewer, const std::string& name) {
        viewer.stage().dispatch(actionNamed(viewer.stage().choices(), name).value(),
                                ui::Device::Switch);
        viewer.wait(200ms);
    }

    /// A key's event as the window system would send it, at that moment of its own clock.
    static void sendKey(Viewer& viewer, QEvent::Type type, Qt::Key key, int timestamp) {
        QKeyEvent event(type, key, {});
        event.setTimestamp(timestamp);
        QCoreApplication::sendEvent(viewer.window().focusWidget(), &event);
    }

private slots:
    void aHeldKeyIsOnePushHoweverItRepeats() {
        Viewer viewer;
        viewer.open(test::dataPath("programs/tone-while-stick-is-held.xex").c_str());
        viewer.wait(200ms);
        QString loudness;
        connect(&page(viewer), &ui::AtariPage::sounded, [&](std::span<const std::int16_t> samples) {
            const auto [least, most] = std::ranges::minmax(samples.last(100));
            loudness += most - least > 2000 ? '#' : '.';
        });
        sendKey(viewer, QEvent::KeyPress, Qt::Key_Up, 0);
        for (int moment = 40; moment <= 2000; moment += 40) {
            viewer.wait(20ms);
            sendKey(viewer, QEvent::KeyRelease, Qt::Key_Up, moment);
            viewer.wait(20ms);
            sendKey(viewer, QEvent::KeyPress, Qt::Key_Up, moment);
        }
        sendKey(viewer, QEvent::KeyRelease, Qt::Key_Up, 2010);
        viewer.wait(400ms);
        QVERIFY2(loudness.contains(QRegularExpression(R"(^\.?#{98,104}\.+$)")),
                 qPrintable(loudness));
    }

    void anArrowThatTheMouseHoldsIsAHeldStickAndTheProgramIsNamed() {
        Viewer viewer;
        viewer.open(test::dataPath("programs/tone-while-stick-is-held.xex").c_str());
        QCOMPARE(page(viewer).windowTitle(), "tone-while-stick-is-held.xex");
        viewer.wait(200ms);
        int loudFrames = 0;
        connect(&page(viewer), &ui::AtariPage::sounded, [&](std::span<const std::int16_t> samples) {
            const auto [least, most] = std::ranges::minmax(samples.last(100));
            loudFrames += most - least > 2000 ? 1 : 0;
        });
        const auto buttons = page(viewer).findChildren<QPushButton*>();
        QPushButton* up = *std::ranges::find(buttons, "Up", &QWidget::accessibleName);
        QTest::mousePress(up, Qt::LeftButton);
        viewer.wait(1s);
        QTest::mouseRelease(up, Qt::LeftButton);
        viewer.wait(1s);
        QVERIFY2(std::abs(loudFrames - 50) <= 2, qPrintable(QString::number(loudFrames)));
    }

    void upHeldAndATapAsksWhetherToGiveUp() {
        Viewer viewer;
        tryOn(viewer, threeSteps);
        viewer.key(Qt::Key_Return);
        viewer.wait(1s);
        sendKey(viewer, QEvent::KeyPress, Qt::Key_Up, 0);
        viewer.wait(500ms);
        viewer.key(Qt::Key_Space);
        viewer.wait(1s);
        QCOMPARE(static_cast<Status>(read(viewer, symbol::status)), Status::Paused);
    }

    void twoKeysOrACornerGoDiagonallyAndAMenuLetsGo() {
        Viewer viewer;
        tryOn(viewer, "*..../...../...../...../.....");
        viewer.key(Qt::Key_Return);
        viewer.wait(500ms);
        const auto cursor = [&] {
            return Cell{read(viewer, symbol::cursorX), read(viewer, symbol::cursorY)};
        };
        sendKey(viewer, QEvent::KeyPress, Qt::Key_Down, 0);
        sendKey(viewer, QEvent::KeyPress, Qt::Key_Right, 10);
        viewer.wait(1s);
        QCOMPARE(cursor(), (Cell{4, 4}));
        viewer.stage().run(menuCommand);
        viewer.click("Close");
        viewer.click("Up and left");
        viewer.wait(1s);
        QCOMPARE(cursor(), (Cell{3, 3}));
    }

    void theConsoleKeysWorkTheDisksMenu() {
        Viewer viewer;
        viewer.click("Atari");
        QTRY_COMPARE(viewer.surface(), "tryOnAtari");
        viewer.wait(1s);
        viewer.key(Qt::Key_2, Qt::AltModifier);
        viewer.wait(200ms);
        viewer.click("OPTION");
        pickBySwitch(viewer, "START");
        viewer.wait(1s);
        QCOMPARE(read(viewer, symbol::puzzleWidth), 5);
    }
    void keysPlayToAWinHoweverFastTheyCome() {
        Viewer viewer;
        tryOn(viewer, threeSteps);
        int moment = 0;
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Left, Qt::Key_Left, Qt::Key_Down}) {
            sendKey(viewer, QEvent::KeyPress, key, moment += 6);
            sendKey(viewer, QEvent::KeyRelease, key, moment += 6);
        }
        viewer.wait(1s);
        QCOMPARE(static_cast<Status>(read(viewer, symbol::status)), Status::Won);
        QVERIFY(viewer.tv()->frame() == page(viewer).machine().frame());
        viewer.key(Qt::Key_Escape);
        QCOMPARE(viewer.surface(), "home");
    }

    void homeSwitchesTheAtariOnAndTheInspectorLooksAtIt() {
        Viewer viewer;
        viewer.click("Atari");
        QTRY_COMPARE(viewer.surface(), "tryOnAtari");
        for (int press = 0; press < 2; ++press) {
            viewer.wait(1s);
            viewer.key(Qt::Key_Return);
        }
        viewer.wait(1s);
        QCOMPARE(read(viewer, symbol::counter), 70);
        viewer.click("Esc key");
        viewer.wait(1s);
        QVERIFY(read(viewer, symbol::packsAt) >= 2);
        const atari::Frame menu = viewer.tv()->frame();
        viewer.click("Look inside");
        QVERIFY(viewer.text().contains("The running program"));
        QVERIFY(viewer.tv()->frame() == menu);
    }

    void escapeIsTheAtarisWhileItPlays() {
        Viewer viewer;
        tryOn(viewer, threeSteps);
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Left, Qt::Key_Escape}) {
            viewer.key(key);
            viewer.wait(1s);
        }
        QCOMPARE(viewer.surface(), "tryOnAtari");
        QCOMPARE(read(viewer, symbol::counter), 0);
        // The second goes to the title, where a third means nothing to the program and only warns.
        for (const char* surface : {"tryOnAtari", "tryOnAtari", "home"}) {
            viewer.key(Qt::Key_Escape);
            viewer.wait(1s);
            QCOMPARE(viewer.surface(), surface);
        }
    }

    void aHeldSpaceIsTheAtarisBeforeItIsTheWindows() {
        Viewer viewer;
        tryOn(viewer, threeSteps);
        QTest::keyPress(viewer.window().windowHandle(), Qt::Key_Space);
        viewer.wait(2s);
        QCOMPARE(viewer.surface(), "tryOnAtari");
        QVERIFY(read(viewer, symbol::scanFrames) > 0);
        viewer.wait(1100ms);
        QCOMPARE(viewer.surface(), "letGo");
    }

    void theShareMenuSavesWhatOpensAgain() {
        for (const auto& [answer, file] :
             {std::pair("Save a program", "/Flag-Day.xex"), {"Save a disk", "/Flag-Day.atr"}}) {
            Viewer viewer;
            viewer.context().preferences.setValue("files/folder", viewer.folder());
            viewer.stage().dispatch(Command{"share.atariDisk"}, ui::Device::Gamepad);
            viewer.click(answer);
            QTRY_COMPARE(viewer.surface(), "folderBrowser");
            viewer.click("Save here");
            viewer.open(viewer.folder() + file);
            viewer.wait(1s);
            QCOMPARE(read(viewer, symbol::packsAt), 1);
        }
    }

    void aProgramThatNeedsTheOsIsTurnedAway() {
        Viewer viewer;
        const QString path = viewer.folder() + "/print.xex";
        QVERIFY(
            !formats::writeFile(path, QByteArray::fromHex("ffff 0020 0220 4c56e4 e002 e102 0020")));
        viewer.open(path);
        viewer.wait(1s);
        QVERIFY(viewer.text().contains("calls the operating system at $E456"));
        viewer.click("OK");
        viewer.open(test::dataPath("programs/needs-the-os.xex").c_str());
        viewer.wait(1s);
        QVERIFY(viewer.text().contains("counts on the operating system's variable at $02C6"));
    }

    void aGameInPlayCanBeTriedAndTheBadgeChangesTheStandard() {
        Viewer viewer;
        viewer.open(threeSteps);
        viewer.stage().run(ui::command::playOnAtari);
        viewer.click("Try it");
        QVERIFY(viewer.stage().pageNamed("play")->subject().record().history.assisted);
        viewer.wait(200ms);
        const QRectF tube = viewer.tv()->fromFrame().mapRect(
            QRectF(0, 0, atari::Frame::width, atari::Frame::height));
        QTest::mouseClick(viewer.tv(), Qt::LeftButton, {}, ui::badgeOf(tube).center().toPoint());
        viewer.wait(200ms);
        QCOMPARE(page(viewer).machine().tv(), atari::Tv::Ntsc);
    }

    void theMenuLetsGoOfAHeldButton() {
        Viewer viewer;
        tryOn(viewer, threeSteps);
        viewer.stage().dispatch(Act{Verb::Hold}, ui::Device::Gamepad);
        viewer.wait(2500ms);
        viewer.click("Close");
        QVERIFY(!qobject_cast<QPushButton*>(viewer.control("Keep Fire down"))->isChecked());
    }

    void theMousePlaysToAWin() {
        Viewer viewer;
        tryOn(viewer, threeSteps);
        for (const char* button : {"Fire", "Left", "Left", "Down"}) {
            viewer.click(button);
            viewer.wait(200ms);
        }
        QCOMPARE(static_cast<Status>(read(viewer, symbol::status)), Status::Won);
    }

    void aSwitchPlantsAFlagWithTheLatchAndLeaves() {
        Viewer viewer;
        tryOn(viewer, twoMines);
        for (const char* choice : {"Fire", "Keep Fire down, off", "Up", "Keep Fire down, on"}) {
            pickBySwitch(viewer, choice);
        }
        QCOMPARE(tileAtCursor(viewer), Tile::Flag);
        pickBySwitch(viewer, "Back");
        QCOMPARE(viewer.surface(), "home");
    }

    void aGamepadsStickGoesDiagonallyAndOnlyOnce() {
        Viewer viewer;
        tryOn(viewer, "*..../...../...../...../.....");
        viewer.key(Qt::Key_Return);
        viewer.wait(500ms);
        const Cell before{read(viewer, symbol::cursorX), read(viewer, symbol::cursorY)};
        page(viewer).setGamepad({.down = true, .right = true});
        viewer.stage().dispatch(Step{Direction::Down}, ui::Device::Gamepad);
        viewer.wait(100ms);
        page(viewer).setGamepad({});
        viewer.wait(200ms);
        QCOMPARE(read(viewer, symbol::cursorX), before.x + 1);
        QCOMPARE(read(viewer, symbol::cursorY), before.y + 1);
    }

    void runsAtItsStandardsRateWhileItIsAttended() {
        for (const auto& [tv, framesInTwoSeconds] : {std::pair(0, 100), std::pair(1, 120)}) {
            Viewer viewer;
            viewer.context().preferences.set(ui::setting::tv, tv);
            tryOn(viewer, twoMines);
            int frames = 0;
            connect(&page(viewer), &ui::AtariPage::sounded, [&] { ++frames; });
            viewer.wait(2s);
            viewer.key(Qt::Key_M);
            viewer.wait(1s);
            QVERIFY2(std::abs(frames - framesInTwoSeconds) <= 1,
                     qPrintable(QString::number(frames)));
        }
    }

    void aDigIsHeard() {
        Viewer viewer;
        tryOn(viewer, twoMines);
        viewer.key(Qt::Key_Return);
        viewer.wait(2s);
        int loudest = 0;
        connect(&page(viewer), &ui::AtariPage::sounded, [&](std::span<const std::int16_t> samples) {
            const auto [least, most] = std::ranges::minmax(samples);
            loudest = std::max(loudest, most - least);
        });
        viewer.wait(200ms);
        QVERIFY(loudest < 100);
        viewer.key(Qt::Key_Return);
        viewer.wait(200ms);
        QVERIFY2(loudest > 1000, qPrintable(QString::number(loudest)));
    }

    void aBoardPastTheLimitIsRefused() {
        Viewer viewer;
        tryOn(viewer, QString(31, '.') + '/' + QString(31, '*'));
        QCOMPARE(viewer.surface(), "message");
        QVERIFY2(viewer.text().contains(QRegularExpression("30.16")), qPrintable(viewer.text()));
    }
};

FLAGDAY_SUITE(TryOnAtariTest)

} // namespace flagday::test

#include "try_on_atari_test.moc"
