#include "tests/support/suite.h"
#include "ui/library/packs/sweeper_sheet.h"

namespace flagday::test {

class SheetTest : public QObject {
    Q_OBJECT

private slots:
    void aHeadingHasItsNumberOnce() {
        QCOMPARE(ui::numberedTitle(1, "Lesson 1: One Is Enough"), "Lesson 1: One Is Enough");
        QCOMPARE(ui::numberedTitle(3, "Puzzle 3"), "Puzzle 3");
        QCOMPARE(ui::numberedTitle(1, "Puzzle 12"), "1. Puzzle 12");
        QCOMPARE(ui::numberedTitle(2, "100%1"), "2. 100%1");
        QCOMPARE(ui::numberedTitle(8, ""), "8.");
    }
};

FLAGDAY_SUITE(SheetTest)

} // namespace flagday::test

#include "sheet_test.moc"
