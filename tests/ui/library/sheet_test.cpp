#include "tests/support/suite.h"
#include "ui/wording/games.h"

namespace flagday::test {

class SheetTest : public QObject {
    Q_OBJECT

private slots:
    void aHeadingHasItsNumberOnce() {
        QCOMPARE(wording::numberedTitle(1, "Lesson 1: One Is Enough"), "Lesson 1: One Is Enough");
        QCOMPARE(wording::numberedTitle(3, "Puzzle 3"), "Puzzle 3");
        QCOMPARE(wording::numberedTitle(1, "Puzzle 12"), "1. Puzzle 12");
        QCOMPARE(wording::numberedTitle(2, "100%1"), "2. 100%1");
        QCOMPARE(wording::numberedTitle(8, ""), "8.");
    }
};

FLAGDAY_SUITE(SheetTest)

} // namespace flagday::test

#include "sheet_test.moc"
