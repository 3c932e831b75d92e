#include "core/storage/library/library.h"
#include "tests/support/suite.h"
#include "tests/ui/editor/designing.h"
#include "tests/ui/support/switch_player.h"
#include "ui/editor/commands.h"
#include "ui/play/commands.h"

namespace flagday::test {

class SwitchDesignTest : public QObject {
    Q_OBJECT

private slots:
    void aBoardIsDesignedMendedSavedCopiedPastedAndWon() {
        SwitchPlayer player;
        QVERIFY(player.choose("Design") && player.choose("new.sweeper"));
        QVERIFY(player.choose(Cell{0, 0}));
        QVERIFY(player.choose("Line"));
        QVERIFY(player.choose(Cell{2, 0}) && player.choose(Cell{2, 2}));
        QVERIFY(player.choose(Cell{0, 2}) && player.choose(Cell{1, 2}));
        QCOMPARE(inkIn(player, {4, 3}), "#.#./..#./###.");
        QCOMPARE(fairnessIn(player), catalog::Fairness::Unfair);
        QVERIFY(player.choose("Make it fair") && player.choose("Accept"));
        QCOMPARE(fairnessIn(player), catalog::Fairness::Fair);
        QVERIFY(player.choose("Title") && player.spell("Hi"));
        QVERIFY(player.choose("Save"));
        const catalog::Puzzle saved = player.context().store.library.page({}, 0, 1).at(0).puzzle;
        QCOMPARE(saved.title, "Hi");

        QVERIFY(player.command("share.code") && player.command(ui::command::paste));
        QCOMPARE(player.surface(), "play");
        QVERIFY(player.session().puzzle() == saved);
        while (const auto cell = nextSafeCell(player, std::get<sweeper::Board>(saved.board))) {
            QVERIFY(player.choose(*cell));
        }
        QCOMPARE(player.session().round().outcome(), Outcome::Won);
    }

    void theStopsAreFewWithTheNextCellsFirst() {
        SwitchPlayer player;
        QVERIFY(player.choose("Design") && player.choose("new.rwb") && player.choose(Cell{0, 0}));
        QStringList names;
        for (const Choice& stop : player.stage().choices()) {
            names << QString::fromStdString(stop.name);
        }
        QCOMPARE(names, QStringList({"", "", "Draw on the board", "Undo", "Save", "Title", "Brush",
                                     "Tool", "Symmetry, selection and more", "Try on Atari",
                                     "Mend the board", "Name, test, save and share", "Scroll"}));
    }

    void aStrokeCanBeCancelledOrUndoneAndTestPlayLeft() {
        SwitchPlayer player;
        QVERIFY(player.choose("Design") && player.choose("new.rwb"));
        QVERIFY(player.choose("Rectangle") && player.choose(Cell{0, 0}));
        QVERIFY(player.choose("Cancel the stroke"));
        QCOMPARE(inkIn(player, {2, 2}), "../..");
        QVERIFY(player.choose(Cell{0, 0}) && player.choose(Cell{1, 1}));
        QVERIFY(player.choose("Test"));
        QCOMPARE(player.surface(), "testPlay");
        QVERIFY(player.command(ui::command::editBoard));
        QCOMPARE(inkIn(player, {2, 2}), "##/##");
        QVERIFY(player.choose("Undo"));
        QCOMPARE(inkIn(player, {2, 2}), "../..");
    }
};

FLAGDAY_SUITE(SwitchDesignTest)

} // namespace flagday::test

#include "switch_test.moc"
