#include "core/catalog/games.h"
#include "core/catalog/verdict.h"
#include "core/formats/native/share_code.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"
#include "tests/ui/library/proofs.h"

#include <QDate>
#include <QSet>

namespace flagday {

class DailyTest : public QObject {
    Q_OBJECT

private slots:
    /// Players on different releases share these boards, so the fixture may only grow.
    void neverChanges() {
        const auto rows = test::readTable(test::dataPath("daily/boards.tsv"));
        QVERIFY(rows.size() >= 30);
        for (const auto& row : rows) {
            const QDate day = QDate::fromString(row["date"], Qt::ISODate);
            const auto date = std::chrono::year(day.year()) / day.month() / day.day();
            const catalog::Puzzle squares{test::rwbBoard(row["rwb"])};
            const catalog::Puzzle mines{test::minedBoard(row["sweeper"])};
            QVERIFY2(catalog::dailyBoard(GameId::Rwb, date) == squares, qPrintable(row["date"]));
            QVERIFY2(catalog::dailyBoard(GameId::Sweeper, date) == mines, qPrintable(row["date"]));
        }
    }

    void theShortOnesNeverChange() {
        const auto rows = test::readTable(test::dataPath("daily/short-boards.tsv"));
        QVERIFY(rows.size() >= 30);
        for (const auto& row : rows) {
            const QDate day = QDate::fromString(row["date"], Qt::ISODate);
            const auto date = std::chrono::year(day.year()) / day.month() / day.day();
            QVERIFY2(catalog::dailyBoard(GameId::Rwb, date, catalog::DailyLength::Short) ==
                         catalog::Puzzle{test::rwbBoard(row["rwb"])},
                     qPrintable(row["date"]));
            QVERIFY2(catalog::dailyBoard(GameId::Sweeper, date, catalog::DailyLength::Short) ==
                         catalog::Puzzle{test::minedBoard(row["sweeper"])},
                     qPrintable(row["date"]));
        }
    }

    void theShortOnesRiseFromMondayToSaturday() {
        using namespace std::chrono;
        using enum catalog::Grade;
        constexpr std::array grades{Easy, Medium, Medium, Hard, Hard, Fiendish, Medium};
        std::array<int, 7> pars{};
        for (int day = 0; day < 8 * 7; ++day) {
            const sys_days date = sys_days(2027y / January / 4) + days(day);
            const catalog::Board mined =
                catalog::dailyBoard(GameId::Sweeper, date, catalog::DailyLength::Short).board;
            QCOMPARE(catalog::gradeOf(mined), grades.at(day % 7));
            QVERIFY(std::get<sweeper::Board>(mined).hasHoles());
            const auto open = std::get<rwb::Board>(
                catalog::dailyBoard(GameId::Rwb, date, catalog::DailyLength::Short).board);
            QVERIFY(rwb::isFullyShown(open));
            Budget budget(rwb::quickSolveSteps / 10);
            pars.at(day % 7) += rwb::solve(open, budget).value().par;
        }
        QCOMPARE(std::ranges::min_element(pars) - pars.begin(), 0);
        QCOMPARE(std::ranges::max_element(pars) - pars.begin(), 5);
    }

    void isFairAndNewEveryDay() {
        using namespace std::chrono;
        QSet<QByteArray> seen;
        for (sys_days day = 2027y / December / 20; day <= sys_days(2028y / March / 5);
             day += days(1)) {
            for (const GameId game : {GameId::Rwb, GameId::Sweeper}) {
                const catalog::Puzzle puzzle = catalog::dailyBoard(game, day);
                QVERIFY2(test::isWonWithoutLuck(puzzle.board),
                         qPrintable(formats::shareCode(puzzle)));
                const QByteArray digest = formats::layoutDigest(puzzle.board);
                QVERIFY(!seen.contains(digest));
                seen.insert(digest);
            }
        }
    }
};

FLAGDAY_SUITE(DailyTest)

} // namespace flagday

#include "daily_test.moc"
