#include "core/formats/grid/grid.h"
#include "tests/ui/preview/viewer.h"
#include "ui/kit/controls/stepper.h"
#include "ui/preview/atari_page.h"
#include "ui/preview/inspector/beam_view.h"

namespace flagday::test {

class InspectorTest : public QObject {
    Q_OBJECT

    static ui::Stepper& stepper(const Viewer& viewer, const char* name) {
        return *qobject_cast<ui::Stepper*>(viewer.control(name));
    }

    static QString cycles(const Viewer& viewer) {
        return viewer.control("The line's cycles")->accessibleDescription();
    }

    static int cycleOfChbase(const Viewer& viewer) {
        const QRegularExpression write(R"(CHBASE is set to \S+ on cycle (\d+))");
        return write.match(cycles(viewer)).captured(1).toInt();
    }

    /// The names in the open tab's list, each of which is chosen in turn.
    static QStringList parts(const Viewer& viewer) {
        ui::Stepper& part = stepper(viewer, "part");
        QStringList names;
        for (int number = 1; part.setValue(number), part.value() == number; ++number) {
            names << part.text();
        }
        return names;
    }

    static const std::vector<int>& spotlit(const Viewer& viewer) {
        return qobject_cast<ui::BeamView*>(viewer.tv())->spotlit();
    }

private slots:
    void theDisplayListAndItsLinesLeadToEachOther() {
        Viewer viewer;
        viewer.key(Qt::Key_F9);
        viewer.click("Display list");
        QVERIFY(stepper(viewer, "part").text().contains("Text mode 7"));
        const std::vector<int> row = spotlit(viewer);
        QCOMPARE(row.size(), 16U);
        QVERIFY(std::ranges::binary_search(row, stepper(viewer, "line").value()));
        stepper(viewer, "part").step(1);
        QCOMPARE(stepper(viewer, "line").value(), row.back() + 1);
        QCOMPARE(spotlit(viewer).front(), row.back() + 1);
        stepper(viewer, "line").step(-1);
        QVERIFY(spotlit(viewer) == row);

        parts(viewer);
        QCOMPARE(spotlit(viewer).back(), atari::verticalBlankLine - 1);
    }

    void theHandlerIsListedWithTheCycleOfEachWrite() {
        Viewer viewer;
        viewer.key(Qt::Key_F9);
        viewer.click("DLI code");
        const QStringList code = parts(viewer);
        QVERIFY(!code.filter("STA WSYNC").isEmpty() && !code.filter("RTI").isEmpty());
        QStringList details;
        for (const QString& store : code.filter("STA CHBASE")) {
            stepper(viewer, "part").setValue(static_cast<int>(code.indexOf(store)) + 1);
            details << stepper(viewer, "part").accessibleDescription();
        }
        QVERIFY2(!details.filter("on cycle 17").isEmpty(), qPrintable(details.join('\n')));
    }

    void theCodeOfAnyLineIsListedInOrder() {
        Viewer viewer;
        viewer.key(Qt::Key_F9);
        viewer.click("Code");
        QVERIFY(!parts(viewer).filter("STA CHBASE").isEmpty());
        stepper(viewer, "line").setValue(10);
        const QStringList waiting = parts(viewer);
        QVERIFY(waiting.size() > 20 && waiting[0] == waiting[2] && waiting[0] != waiting[1]);
        QCOMPARE(stepper(viewer, "line").value(), 10);
        stepper(viewer, "line").setValue(atari::verticalBlankLine);
        const QStringList blank = parts(viewer);
        QVERIFY2(blank.join(' ').contains(QRegularExpression("BIT NMIST.*PHA.*STA NMIRES")),
                 qPrintable(blank.join('\n')));
    }

    void aRunningProgramStepsByFramesAndBack() {
        Viewer viewer;
        viewer.context().navigator.tryOnAtari(*formats::readBareGrid(QString(twoMines)));
        viewer.wait(Millis(200));
        viewer.key(Qt::Key_Return);
        viewer.wait(Millis(500));
        atari::Machine ahead = qobject_cast<ui::AtariPage*>(viewer.stage().page())->machine();
        viewer.click("Look inside");
        const atari::Frame first = viewer.watch();
        for (int frame = 1; frame <= 60; ++frame) {
            stepper(viewer, "frame").setValue(frame);
            ahead.runFrame();
            QVERIFY(viewer.tv()->frame() == ahead.frame());
        }
        // The game's clock has ticked meanwhile.
        QVERIFY(ahead.frame() != first);
        stepper(viewer, "frame").setValue(1);
        QVERIFY(viewer.watch() == first);
    }

    void theTwoCharacterSetsTakeTurns() {
        Viewer viewer;
        viewer.key(Qt::Key_F9);
        viewer.click("Character sets");
        const int line = stepper(viewer, "line").value();
        const QString first = stepper(viewer, "part").text();
        QVERIFY(!std::ranges::binary_search(spotlit(viewer), line + 1));
        stepper(viewer, "line").step(1);
        QVERIFY(stepper(viewer, "part").text() != first);
        stepper(viewer, "line").step(1);
        QCOMPARE(stepper(viewer, "part").text(), first);
    }

    void thePlayersGoWhenTheyAreTurnedOff() {
        Viewer viewer;
        viewer.key(Qt::Key_F9);
        viewer.click("Players and missiles");
        QVERIFY(parts(viewer).contains("Player 3"));
        QVERIFY(!spotlit(viewer).empty());
        viewer.click("Picture");
        viewer.click("P/M");
        viewer.click("Players and missiles");
        QCOMPARE(parts(viewer), QStringList{"None in this frame"});
    }

    void eachLayerCanBeTurnedOffAndOn() {
        Viewer viewer;
        viewer.key(Qt::Key_F9);
        const atari::Frame whole = viewer.watch();
        for (const char* layer : {"Playfield", "P/M", "DLI"}) {
            viewer.click(layer);
            QVERIFY2(viewer.watch() != whole, layer);
            viewer.chooseByKeys(layer);
            QVERIFY2(viewer.watch() == whole, layer);
        }
    }

    void aHeldArrowDoesNotStrobeThePictures() {
        Viewer viewer;
        viewer.key(Qt::Key_F9);
        atari::Frame last = viewer.watch();
        int changes = 0;
        for (int repeat = 0; repeat < 25; ++repeat) {
            stepper(viewer, "subject").step(1);
            viewer.time.pass(Millis(repeat < 24 ? 40 : 500));
            changes += std::exchange(last, viewer.tv()->frame()) != viewer.tv()->frame();
        }
        QVERIFY2(changes >= 1 && changes <= 3, qPrintable(QString::number(changes)));
    }

    void aClickChoosesALineAndTheBeamStepsOn() {
        Viewer viewer;
        viewer.key(Qt::Key_F9);
        const atari::Frame whole = viewer.watch();
        constexpr int row = 100;
        QTest::mouseClick(viewer.tv(), Qt::LeftButton, {},
                          viewer.tv()->fromFrame().map(QPointF(100, row + .4)).toPoint());
        QCOMPARE(stepper(viewer, "line").value(), row + atari::firstPictureLine);
        QVERIFY2(viewer.text().contains("Text mode 7"), qPrintable(viewer.text()));

        viewer.click("Stop the beam on this line");
        stepper(viewer, "line").setFocus();
        for (const int last : {row, row + 1, row + 2}) {
            atari::Frame drawn = whole;
            std::fill(drawn.pixels.begin() + (last + 1) * atari::Frame::width, drawn.pixels.end(),
                      0);
            QVERIFY(viewer.watch() == drawn);
            viewer.key(Qt::Key_Right);
        }
    }

    // The first glyph is fetched on cycle 21.
    void aFourthRegisterMakesChbaseLateOnlyWithPlayerDma() {
        Viewer viewer;
        viewer.key(Qt::Key_F9);
        QVERIFY2(cycles(viewer).contains("Players: 4"), qPrintable(cycles(viewer)));
        QCOMPARE(cycleOfChbase(viewer), 17);
        viewer.click("Four colour registers");
        QVERIFY(viewer.text().contains("leftmost"));
        QVERIFY(cycleOfChbase(viewer) > 21);
        viewer.click("P/M");
        QVERIFY(!cycles(viewer).contains("Players"));
        QCOMPARE(cycleOfChbase(viewer), 17);
    }

    void showsTheOwnBoardOnlyOnceItsGameIsOver() {
        Viewer viewer;
        viewer.key(Qt::Key_F9);
        const atari::Frame sample = viewer.watch();
        viewer.key(Qt::Key_Escape);
        viewer.open(twoMines);
        viewer.click(Cell{3, 0});
        viewer.key(Qt::Key_F9);
        QVERIFY(viewer.text().contains("a sample stands in"));
        QVERIFY(viewer.watch() == sample);
        for (int subject = 0; subject < 3; ++subject) {
            stepper(viewer, "subject").step(1);
            QVERIFY(!viewer.text().contains("Your board"));
        }

        viewer.key(Qt::Key_Escape);
        viewer.click(Cell{0, 2});
        viewer.wait(Millis(1000));
        const Picture won = viewer.picture();
        QCOMPARE(won.header.status, Status::Won);
        viewer.key(Qt::Key_F9);
        QVERIFY(viewer.watch() == frameOf(won));
    }
};

FLAGDAY_SUITE(InspectorTest)

} // namespace flagday::test

#include "inspector_test.moc"
