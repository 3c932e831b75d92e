#include "core/formats/native/board_text.h"
#include "core/storage/library/library.h"
#include "tests/core/edit/sketch.h"
#include "tests/support/suite.h"
#include "tests/ui/editor/designing.h"
#include "tests/ui/support/switch_player.h"
#include "ui/editor/commands.h"
#include "ui/kit/controls/stepper.h"
#include "ui/play/live/start_game.h"

#include <QClipboard>
#include <QLineEdit>
#include <QPainter>
#include <QSignalSpy>

namespace flagday::test {

class ComposingTest : public QObject {
    Q_OBJECT

    static QString sketchIn(const Player& player) {
        return edit::samples::sketchOf(draftIn(player));
    }

    static void paste(const Player& player, const QString& text) {
        QGuiApplication::clipboard()->setText(text);
        player.key(Qt::Key_V, Qt::ControlModifier);
    }

    static void set(const Player& player, const QString& stepper, int value) {
        for (ui::Stepper* one : player.stage().surface()->findChildren<ui::Stepper*>()) {
            if (one->accessibleName().startsWith(stepper)) {
                one->setValue(value);
            }
        }
    }

    static constexpr const char* heart = "...........\n..###.###..\n.#...#...#.\n.#.......#.\n..#.."
                                         "...#..\n...#...#...\n....#.#....\n.....#.....";

private slots:
    void holesAndCluesAreDrawnSavedAndPlayed() {
        const Player player;
        designBlank(player, "sweeper");
        paste(player, "....\n....");
        player.click(Cell{1, 0});
        player.click("Hole");
        for (const Cell cell : {Cell{0, 1}, Cell{2, 0}, Cell{3, 0}, Cell{3, 0}, Cell{3, 1}}) {
            player.click(cell);
        }
        player.click("Clue");
        player.click(Cell{0, 0});
        player.click(Cell{1, 1});
        QCOMPARE(sketchIn(player), "o#_./_o._");
        QVERIFY(player.view().nameOf({0, 0}).contains("begins shown"));
        QVERIFY2(player.text().contains("Grade: Easy. Hardest step: one number. It has 1 mine."),
                 qPrintable(player.text()));
        player.click("Save");
        const catalog::Puzzle saved = player.context().store.library.page({}, 0, 1).at(0).puzzle;
        ui::startPuzzle(player.context(), saved);
        Player::settle();
        player.click(Cell{2, 0});
        QVERIFY(player.session().round().moves().empty());
        player.click(Cell{2, 1});
        player.click(Cell{3, 0});
        QCOMPARE(player.session().round().outcome(), Outcome::Won);
    }

    void aNoteIsKeptShownAndSpokenAndTheAuthorRemembered() {
        Player player;
        designBlank(player, "sweeper");
        paste(player, heart);
        player.click("Author");
        player.type("Ms Lee");
        player.click("Note");
        player.type("<b>Look</b> left");
        player.click("Done");
        player.click("Save");
        player.relaunch();
        const QSignalSpy spoken(&player.context().events, &ui::PageEvents::announced);
        ui::startPuzzle(player.context(),
                        player.context().store.library.page({}, 0, 1).at(0).puzzle);
        Player::settle();
        QVERIFY(player.text().contains("<b>Look</b> left"));
        QCOMPARE(spoken.count(QVariantList{"<b>Look</b> left"}), 1);
        const QPoint place = player.view().mapToGlobal(player.pointOf({0, 0}));
        player.click(Cell{0, 0});
        player.key(Qt::Key_H);
        QCOMPARE(player.view().mapToGlobal(player.pointOf({0, 0})), place);
        player.stage().goHome();
        designBlank(player, "rwb");
        QCOMPARE(draftIn(player).author, "Ms Lee");
    }

    void aDrawingBecomesAPuzzleOfTheChosenGrade() {
        const Player player;
        designBlank(player, "sweeper");
        paste(player, heart);
        const QString drawing = sketchIn(player);
        player.click("Fewest clues");
        set(player, "Grade", 0);
        player.click("Find clues");
        QCOMPARE(sketchIn(player), drawing);
        player.click("Accept");
        QCOMPARE(editorOf(player).checker().verdict()->path->grade(), catalog::Grade::Easy);
        QCOMPARE(sketchIn(player).replace(u'o', u'.'), drawing);
        player.click("Solve path");
        QVERIFY(player.text().contains("one number") && !player.text().contains("two numbers"));
        QVERIFY(
            player.view().nameOf({2, 1}).contains(QRegularExpression("Turn [0-9]+: one number")));
        undo(player);
        QCOMPARE(sketchIn(player), drawing);
    }

    void anotherWayLeadsFromAStartToCluesToMines() {
        const Player player;
        designBlank(player, "sweeper");
        paste(player, "*@..\n....\n...*");
        player.click("Make it fair");
        QVERIFY(player.text().contains("The start goes to"));
        player.click("Another");
        QVERIFY(player.text().contains("This adds 1 clue."));
        player.click("Another");
        QVERIFY(player.text().contains("This changes") && player.control("Another") == nullptr);
        player.click("Accept");
        QCOMPARE(fairnessIn(player), catalog::Fairness::Fair);
    }

    void fewestCluesOffersOthersUntilThereAreNone() {
        const Player player;
        designBlank(player, "sweeper");
        paste(player, "*..\n...\n..*");
        player.stage().run(ui::command::fewestClues);
        player.click("Find clues");
        QStringList seen;
        for (QString clues;
             !seen.contains(clues = edit::samples::sketchOf(
                                editorOf(player).checker().proposal().value().draft));) {
            seen << clues;
            player.click("Another");
        }
        QVERIFY(seen.size() > 1);
        player.click("Accept");
        QCOMPARE(sketchIn(player), seen.last());
        QCOMPARE(fairnessIn(player), catalog::Fairness::Fair);
    }

    void aSizeIsTypedInAnyUsualWay() {
        const Player player;
        designBlank(player, "rwb");
        for (const auto& [typed, size] : {std::pair("12x5", Size{12, 5}),
                                          {"7", {7, 7}},
                                          {" 3 by 20", {3, 20}},
                                          {"9, 4", {9, 4}}}) {
            player.click("size");
            player.type(typed);
            player.key(Qt::Key_Return);
            QCOMPARE(draftIn(player).size(), size);
        }
        player.click("size");
        player.type("40x5");
        player.key(Qt::Key_Return);
        QVERIFY2(player.text().contains("from 2x2 to 32x32"), qPrintable(player.text()));
        QCOMPARE(draftIn(player).size(), (Size{9, 4}));
    }

    void aPastedGridStaysInTheEditor() {
        const Player player;
        designBlank(player, "sweeper");
        paste(player, "*...\n....\n...@");
        QCOMPARE(sketchIn(player), "#.../..../...@");
        paste(player, "#_\n_#");
        player.click(Cell{1, 0});
        QCOMPARE(sketchIn(player), "##_./._#./...@");
        paste(player, "..*\n..\n...");
        QVERIFY(player.text().contains("ragged"));
        player.key(Qt::Key_Escape);
        QCOMPARE(sketchIn(player), "##_./._#./...@");
    }

    void aPictureIsTracedAsMinesOrAsAShape() {
        const Player player;
        QImage image(80, 40, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter(&image).fillRect(20, 0, 60, 20, Qt::darkBlue);
        QVERIFY(image.save(player.folder() + "/bar.png"));
        player.context().preferences.setValue("files/folder", player.folder());
        designBlank(player, "sweeper");
        for (const auto& [inking, sketch] : {std::pair{0, ".###/...."}, {2, "_.../____"}}) {
            player.stage().dispatch(Command{ui::command::fromPicture}, ui::Device::Gamepad);
            Player::settle();
            player.click("bar.png");
            set(player, "Longer side", 4);
            set(player, "Dark / light", inking);
            player.click("Use it");
            QCOMPARE(sketchIn(player), sketch);
        }
    }

    void lettersThatDoNotFitAreRefused() {
        const Player player;
        designBlank(player, "rwb");
        player.click("Type letters");
        player.type("far too many words");
        QVERIFY(player.text().contains("do not fit") && !player.control("Use it")->isEnabled());
    }

    void resizeHasAnAnchorAndToolsHaveKeys() {
        const Player player;
        designBlank(player, "sweeper");
        paste(player, "*.\n.@");
        player.click("Size");
        set(player, "Width", 4);
        set(player, "Anchor across", 2);
        player.click("Resize");
        QCOMPARE(sketchIn(player), "..#./...@");
        for (int brush = 0; brush < 4; ++brush) {
            player.key(Qt::Key_B);
        }
        player.key(Qt::Key_R, Qt::ShiftModifier);
        drag(player, {0, 0}, {1, 1});
        QCOMPARE(sketchIn(player), "__#./__.@");
    }

    void oneSwitchMakesAPuzzleOfLettersAndWinsIt() {
        SwitchPlayer player;
        QVERIFY(player.choose("Design") && player.choose("new.sweeper"));
        QVERIFY(player.choose("Type letters") && player.choose("Letters") && player.spell("T"));
        QVERIFY(player.choose("Use it") && player.choose("Hole") && player.choose(Cell{0, 8}));
        QVERIFY(player.choose("Fewest clues") && player.choose("Find clues") &&
                player.choose("Accept"));
        QVERIFY(player.choose("Note") && player.choose("On-screen keyboard") &&
                player.spell("Go") && player.choose("Done"));
        QVERIFY(player.choose("Test"));
        QCOMPARE(player.session().puzzle().note, "Go");
        const auto board = std::get<sweeper::Board>(player.session().puzzle().board);
        QVERIFY(board.hasHoles() && !board.clues.empty());
        while (const auto cell = nextSafeCell(player, board)) {
            QVERIFY(player.choose(*cell));
        }
        QCOMPARE(player.session().round().outcome(), Outcome::Won);
    }
};

FLAGDAY_SUITE(ComposingTest)

} // namespace flagday::test

#include "composing_test.moc"
