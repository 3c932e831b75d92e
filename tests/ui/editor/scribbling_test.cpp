#include "tests/support/suite.h"
#include "tests/ui/editor/designing.h"
#include "ui/play/commands.h"

namespace flagday::test {

class ScribblingTest : public QObject {
    Q_OBJECT

    /// Anything at all, but for the ways out of the editor.
    static Action anyEdit(const Player& player, Random& random) {
        if (player.surface() == "editor" && random.coin()) {
            const auto verb = static_cast<Verb>(random.below(static_cast<int>(Verb::Relax) + 1));
            const Cell cell{random.between(-2, 15), random.between(-2, 10)};
            return random.coin() ? Action(PointAt{cell}) : Action(Act{verb, cell});
        }
        Choice choice{.children = player.stage().choices()};
        std::erase_if(choice.children, [](const Choice& stop) {
            return stop.name.starts_with("Name, ") || stop.name == "Try on Atari" ||
                   stop.name == "Save" || stop.name == "Title";
        });
        while (!choice.children.empty()) {
            choice =
                Choice(choice.children[random.below(static_cast<int>(choice.children.size()))]);
        }
        return choice.action.value();
    }

    static int stepsToUndo(edit::Editor editor) {
        int steps = 0;
        for (; editor.canUndo(); ++steps) {
            editor.undo();
        }
        return steps;
    }

private slots:
    void whateverIsDoneIsKeptJudgedAndCanBeUndone_data() {
        QTest::addColumn<QString>("key");
        QTest::newRow("rwb") << "rwb";
        QTest::newRow("sweeper") << "sweeper";
    }

    void whateverIsDoneIsKeptJudgedAndCanBeUndone() {
        QFETCH(QString, key);
        const Player player;
        designBlank(player, key);
        const ui::Design& design = editorOf(player).design();
        const edit::Draft blank = design.draft();
        Random random(1);
        for (int actions = 0; actions < 300 || stepsToUndo(design.editor()) < 10; ++actions) {
            player.stage().dispatch(anyEdit(player, random), ui::Device::Gamepad);
            player.context().jobs.waitForWork();
            QCoreApplication::processEvents();
            const auto kept = player.context().store.drafts.load(design.id());
            QVERIFY((kept ? kept->draft : blank) == design.draft());
        }
        Player::settle();
        QCOMPARE(
            fairnessIn(player),
            catalog::judge(design.game(), design.draft(), catalog::Effort::Thorough).fairness());

        int steps = 0;
        for (; design.editor().canUndo(); ++steps) {
            player.stage().run(ui::command::undo);
        }
        QVERIFY(steps >= 10);
        QVERIFY(design.draft() == blank);
    }
};

FLAGDAY_SUITE(ScribblingTest)

} // namespace flagday::test

#include "scribbling_test.moc"
