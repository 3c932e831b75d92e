#include "core/edit/editor.h"
#include "core/edit/transforms.h"
#include "tests/core/edit/sketch.h"
#include "tests/support/suite.h"

namespace flagday::edit::samples {

class UndoTest : public QObject {
    Q_OBJECT

    template <class Enum> static Enum anyUpTo(Enum last, Random& random) {
        return static_cast<Enum>(random.between(0, static_cast<int>(last)));
    }

    static void anyStroke(Editor& editor, Random& random) {
        const auto anyCell = [&] { return Cell{random.between(-1, 9), random.between(-1, 9)}; };
        editor.beginStroke({anyUpTo(Tool::Paste, random), anyUpTo(Brush::Start, random),
                            anyUpTo(Symmetry::QuarterTurn, random)},
                           anyCell());
        while (random.coin()) {
            editor.continueStroke(anyCell());
        }
        const Draft previewed = editor.preview().draft;
        editor.endStroke();
        QCOMPARE(editor.draft(), previewed);
    }

    static void anyEdit(Editor& editor, Random& random) {
        const auto scatter = [&](const Draft& draft) {
            return randomlyFilled(draft, 40, Symmetry::HalfTurn, random);
        };
        switch (random.below(24)) {
        case 0: return editor.transform(flippedLeftRight);
        case 1: return editor.transform(flippedTopBottom);
        case 2: return editor.transform(rotatedRight);
        case 3: return editor.transform(inverted);
        case 4: return editor.transform([](const Draft& draft) { return shifted(draft, 1, 0); });
        case 5: return editor.transform(scatter);
        case 6: return editor.replace(resized(editor.draft(), anyDraft(random).size()));
        case 7: return editor.replace(anyDraft(random));
        case 8: return editor.copy();
        case 9: return editor.cut();
        case 10: return editor.selectAll();
        case 11: return editor.setLabel(&Draft::title, std::to_string(random.next()));
        default: return anyStroke(editor, random);
        }
    }

private slots:
    void anyEditThenUndoRestoresTheDraft() {
        Random random(3);
        for (int round = 0; round < 100; ++round) {
            Editor editor(anyDraft(random));
            std::vector<Draft> drafts{editor.draft()};
            for (int edit = 0; edit < 60; ++edit) {
                anyEdit(editor, random);
                const auto [draft, selection] = editor.preview();
                QVERIFY(!draft.start || draft.spots.contains(*draft.start));
                QVERIFY(!selection || fitted(*selection, draft.size()) == selection);
                if (draft != drafts.back()) {
                    editor.undo();
                    QCOMPARE(editor.draft(), drafts.back());
                    editor.redo();
                    QCOMPARE(editor.draft(), draft);
                    drafts.push_back(draft);
                }
            }
            for (; editor.canUndo(); drafts.pop_back()) {
                QCOMPARE(editor.draft(), drafts.back());
                editor.undo();
            }
            QCOMPARE(drafts.size(), 1);
            QVERIFY(!editor.isModified());
        }
    }

    void theModifiedMarkFollowsTheDraft() {
        QVERIFY(Editor(sketched("../.."), Editor::Saved::No).isModified());
        Editor editor(sketched("../.."));
        editor.transform(inverted);
        QVERIFY(editor.isModified());
        editor.markSaved();
        editor.undo();
        QVERIFY(editor.isModified());
        editor.transform(inverted);
        QVERIFY(!editor.isModified() && !editor.canRedo());
    }

    void typingIsOneStep() {
        Editor editor(sketched("../.."));
        editor.setLabel(&Draft::title, "A");
        editor.setLabel(&Draft::title, "AB");
        QCOMPARE(editor.draft().title, "AB");
        editor.undo();
        QVERIFY(!editor.isModified() && !editor.canUndo());
    }

    void theOldestStepsMakeWay() {
        const Canvas canvas{{Grid<Spot>({255, 255})}};
        UndoStack history(canvas);
        for (int step = 0; step < 300; ++step) {
            history.push(canvas);
        }
        std::size_t kept = 0;
        for (; history.canUndo(); history.undo()) {
            ++kept;
        }
        QVERIFY(kept >= 250 && kept * 255 * 255 * sizeof(Spot) <= mostUndoBytes);
    }
};

FLAGDAY_SUITE(UndoTest)

} // namespace flagday::edit::samples

#include "undo_test.moc"
