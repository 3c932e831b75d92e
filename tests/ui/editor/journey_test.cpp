#include "core/rwb/solver/solver.h"
#include "core/storage/library/library.h"
#include "tests/support/suite.h"
#include "tests/ui/editor/designing.h"

namespace flagday::test {

class DesignJourneyTest : public QObject {
    Q_OBJECT

    static void win(const Player& player, const rwb::Board& board) {
        constexpr std::array keys{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right, Qt::Key_F};
        Budget budget(rwb::quickSolveSteps);
        const rwb::Solution solution = rwb::solve(board, budget).value();
        for (const rwb::Move move : solution.moves) {
            player.key(keys.at(static_cast<std::size_t>(move)));
        }
    }

    static void win(const Player& player, const sweeper::Board& board) {
        while (const auto cell = nextSafeCell(player, board)) {
            player.click(*cell);
        }
    }

private slots:
    void aBoardIsDesignedMendedSavedCopiedPastedAndWon_data() {
        QTest::addColumn<QString>("game");
        QTest::newRow("rwb") << "rwb";
        QTest::newRow("sweeper") << "sweeper";
    }

    void aBoardIsDesignedMendedSavedCopiedPastedAndWon() {
        QFETCH(QString, game);
        const Player player;
        designBlank(player, game);
        // Three cells walled in with one mine, or too many reds on one colour of the chequer.
        for (const Cell cell :
             {Cell{0, 0}, Cell{2, 0}, Cell{2, 1}, Cell{2, 2}, Cell{1, 2}, Cell{0, 2}}) {
            player.click(cell);
        }
        QCOMPARE(fairnessIn(player), catalog::Fairness::Unfair);
        QVERIFY(!editorOf(player).checker().verdict()->cells.empty());
        player.click("Make it fair");
        player.click("Accept");
        QCOMPARE(fairnessIn(player), catalog::Fairness::Fair);

        player.click("Title");
        player.type("Walled garden");
        player.click("Author");
        player.type("Me");
        player.click("Save");
        const catalog::Puzzle saved = player.context().store.library.page({}, 0, 1).at(0).puzzle;
        QCOMPARE(saved.title, "Walled garden");
        QCOMPARE(saved.author, "Me");

        // The code is copied after the cells, so it is what gets pasted.
        player.key(Qt::Key_C, Qt::ControlModifier);
        player.key(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        player.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(player.surface(), "play");
        QVERIFY(player.session().puzzle() == saved);
        std::visit([&](const auto& board) { win(player, board); }, saved.board);
        QCOMPARE(player.session().round().outcome(), Outcome::Won);
        QVERIFY(player.session().settings().repeat);
    }
};

FLAGDAY_SUITE(DesignJourneyTest)

} // namespace flagday::test

#include "journey_test.moc"
