#include "core/edit/editor.h"
#include "tests/core/edit/sketch.h"
#include "tests/support/suite.h"

namespace flagday::edit::samples {

class StrokeTest : public QObject {
    Q_OBJECT

    static QString draw(Editor& editor, Pen pen, const std::vector<Cell>& path) {
        editor.beginStroke(pen, path.front());
        std::for_each(path.begin() + 1, path.end(), [&](Cell at) { editor.continueStroke(at); });
        editor.endStroke();
        return sketchOf(editor.draft());
    }

    static QString drawOn(const QString& sketch, Pen pen, const std::vector<Cell>& path) {
        Editor editor(sketched(sketch));
        return draw(editor, pen, path);
    }

private slots:
    void thePencilLeavesNoGapsAndOtherToolsNoTrail() {
        const QString blank = "..../..../....";
        const std::vector<Cell> path{{0, 0}, {3, 0}, {3, 2}};
        QCOMPARE(drawOn(blank, {Tool::Pencil}, path), "####/...#/...#");
        QCOMPARE(drawOn(blank, {Tool::Line}, path), "#.../.##./...#");
        QCOMPARE(drawOn(blank, {Tool::Rectangle}, path), "####/#..#/####");
        QCOMPARE(drawOn(blank, {Tool::FilledRectangle}, {{3, 2}, {0, 0}, {2, 1}}),
                 "..../..##/..##");
        QCOMPARE(drawOn(blank, {Tool::Pencil}, {{-5, 1}, {99, 1}}), "..../####/....");
    }

    void fillStopsAtCorners() {
        QCOMPARE(drawOn("..#./.#../#...", {Tool::Fill}, {{0, 0}}), "###./##../#...");
        QCOMPARE(drawOn("##./..#", {Tool::Fill, Brush::Blank}, {{0, 0}}), ".../..#");
    }

    void symmetryRepeatsTheStroke() {
        const auto dot = [](Symmetry symmetry, const QString& blank = "..../..../..../....") {
            return drawOn(blank, {.symmetry = symmetry}, {{1, 0}});
        };
        QCOMPARE(dot(Symmetry::LeftRight), ".##./..../..../....");
        QCOMPARE(dot(Symmetry::TopBottom), ".#../..../..../.#..");
        QCOMPARE(dot(Symmetry::FourWay), ".##./..../..../.##.");
        QCOMPARE(dot(Symmetry::HalfTurn), ".#../..../..../..#.");
        QCOMPARE(dot(Symmetry::QuarterTurn), ".#../...#/#.../..#.");
        QCOMPARE(dot(Symmetry::QuarterTurn, "..../...."), ".#../..#.");
    }

    void thereIsOneStartAtMost() {
        const Pen pen{Tool::Rectangle, Brush::Start, Symmetry::FourWay};
        QCOMPARE(drawOn("@../...", pen, {{1, 0}, {2, 1}}), ".../..@");
        QCOMPARE(drawOn("@../...", pen, {{0, 0}}), ".../...");
    }

    void showingLeavesTheInk() {
        Editor editor(sketched("#./.."));
        QCOMPARE(draw(editor, {Tool::Line, Brush::Show}, {{0, 0}, {1, 0}}), "#./..");
        draw(editor, {Tool::Pencil, Brush::Hide}, {{1, 0}});
        QCOMPARE(editor.draft().spots.count({Ink::Filled, true}), 1);
        QCOMPARE(editor.draft().spots.count({Ink::Blank, false}), 3);
    }

    void aSelectionMovesWithItsStartAndStaysOnTheBoard() {
        Editor editor(sketched("#@../..#./...."));
        draw(editor, {Tool::Select}, {{1, 0}, {0, 0}});
        QVERIFY(!editor.canUndo());
        QCOMPARE(draw(editor, {Tool::Move}, {{0, 0}, {2, 1}, {3, 2}}), "..../..#./..#@");
        QCOMPARE(editor.preview().selection, (Area{{2, 2}, {2, 1}}));
        editor.selectNone();
        QCOMPARE(draw(editor, {Tool::Move}, {{0, 0}, {1, 0}}), "..../...#/@..#");
    }

    void cutAndPasteLeaveTheStart() {
        Editor editor(sketched("#@../#..."));
        QCOMPARE(draw(editor, {Tool::Paste}, {{2, 0}}), "#@../#...");
        QVERIFY(!editor.canPaste());
        draw(editor, {Tool::Select}, {{0, 0}, {1, 1}});
        editor.cut();
        QVERIFY(editor.canPaste());
        QCOMPARE(draw(editor, {Tool::Paste}, {{0, 0}, {3, 1}}), ".@#./..#.");
    }

    void aStrokeInProgressIsOnlyAPreview() {
        Editor editor(sketched(".../..."));
        editor.beginStroke({Tool::Line}, {0, 0});
        editor.continueStroke({2, 0});
        QCOMPARE(editor.anchor(), (Cell{0, 0}));
        QCOMPARE(sketchOf(editor.preview().draft), "###/...");
        QVERIFY(!editor.isModified());
        editor.cancelStroke();
        editor.endStroke();
        QCOMPARE(sketchOf(editor.preview().draft), ".../...");
    }
};

FLAGDAY_SUITE(StrokeTest)

} // namespace flagday::edit::samples

#include "stroke_test.moc"
