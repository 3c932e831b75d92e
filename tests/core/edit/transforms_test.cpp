#include "core/edit/editor.h"
#include "core/edit/tools.h"
#include "core/edit/transforms.h"
#include "tests/core/edit/sketch.h"
#include "tests/support/suite.h"

namespace flagday::edit::samples {

class TransformsTest : public QObject {
    Q_OBJECT

private slots:
    void theStartTravelsWithItsCell() {
        const Draft draft = sketched("##./..@");
        QCOMPARE(sketchOf(flippedLeftRight(draft)), ".##/@..");
        QCOMPARE(sketchOf(flippedTopBottom(draft)), "..@/##.");
        QCOMPARE(sketchOf(rotatedRight(draft)), ".#/.#/@.");
        QCOMPARE(sketchOf(rotatedLeft(draft)), ".@/#./#.");
        QCOMPARE(sketchOf(shifted(draft, 1, -1)), "@../.##");
        QCOMPARE(sketchOf(inverted(draft)), "..#/##@");
        QCOMPARE(sketchOf(resized(draft, {4, 3})), "##../..@./....");
        QVERIFY(!resized(draft, {2, 2}).start);
    }

    void oppositeChangesLoseNothing() {
        Random random(1);
        for (int round = 0; round < 100; ++round) {
            const Draft draft = anyDraft(random);
            QCOMPARE(rotatedLeft(rotatedRight(draft)), draft);
            QCOMPARE(shifted(shifted(draft, round, -3), -round, 3), draft);
            QCOMPARE(inverted(inverted(draft)), draft);
            QCOMPARE(resized(resized(draft, {9, 9}), draft.size()), draft);
        }
    }

    void randomFillKeepsItsShareAndSymmetryAndSparesTheStart() {
        Random random(2);
        const Draft blank{Grid<Spot>({10, 10}), Cell{2, 3}};
        const Spot filled{Ink::Filled};
        QCOMPARE(randomlyFilled(inverted(blank), 17, Symmetry::None, random).spots.count(filled),
                 17);
        QCOMPARE(randomlyFilled(blank, 100, Symmetry::None, random).spots.count(filled), 99);
        const Draft turning = randomlyFilled(blank, 30, Symmetry::QuarterTurn, random);
        QCOMPARE(turning.spots.count(filled), 32);
        QCOMPARE(rotatedRight(turning).spots, turning.spots);
    }

    void aSelectionIsChangedAlone() {
        Editor editor(sketched("#../.../#@#"));
        editor.beginStroke({Tool::Select}, {1, 2});
        editor.continueStroke({2, 2});
        editor.endStroke();
        editor.transform(rotatedRight);
        QCOMPARE(sketchOf(editor.draft()), "#../.@./##.");
        QCOMPARE(editor.preview().selection, (Area{{1, 1}, {1, 2}}));
    }

    void turningEverythingTurnsTheBoard() {
        Editor editor(sketched("##./..@"));
        editor.selectAll();
        editor.transform(rotatedRight);
        QCOMPARE(sketchOf(editor.draft()), ".#/.#/@.");
    }

    void resizingKeepsTheAnchoredPart() {
        using enum Anchor::Place;
        const Draft draft = samples::sketched("@#/_o");
        QCOMPARE(samples::sketchOf(resized(draft, {4, 3}, {Middle, Last})), "..../.@#./._o.");
        QCOMPARE(samples::sketchOf(resized(draft, {1, 2}, {Last, First})), "#/o");
        QCOMPARE(resized(resized(draft, {7, 5}, {Middle, Middle}), {2, 2}, {Middle, Middle}),
                 draft);
    }

    void holesOutlastInvertingAndFilling() {
        Random random(1);
        const Draft draft = samples::sketched("_#/o.");
        QCOMPARE(samples::sketchOf(inverted(draft)), "_./##");
        QCOMPARE(samples::sketchOf(randomlyFilled(draft, 99, Symmetry::FourWay, random)), "_#/o#");
    }

    void tellsTheSymmetriesOfAPicture() {
        using enum Symmetry;
        QCOMPARE(symmetriesOf(samples::sketched("#@#/o_.")), std::vector{LeftRight});
        QCOMPARE(symmetriesOf(samples::sketched(".#../...#/#.../..#.")),
                 (std::vector{HalfTurn, QuarterTurn}));
        QVERIFY(symmetriesOf(samples::sketched("#.#/_..")).empty());
        QCOMPARE(imagesOf({1, 0}, {LeftRight, QuarterTurn}, {4, 4}).size(), 8U);
    }
};

FLAGDAY_SUITE(TransformsTest)

} // namespace flagday::edit::samples

#include "transforms_test.moc"
