#include "core/sweeper/solver/odds.h"
#include "tests/core/sweeper/solver/reference.h"
#include "tests/core/sweeper/solver/shared_data.h"

#include <numeric>

namespace flagday::sweeper {

class OddsTest : public QObject {
    Q_OBJECT

    static Result<Grid<double>, Failure> oddsOf(const Position& position) {
        Budget budget(oddsSteps);
        return exactOdds(position, budget);
    }

    static bool agree(double found, double wanted) {
        return std::abs(found - wanted) < 1e-12 && (found == 0) == (wanted == 0) &&
               (found == 1) == (wanted == 1);
    }

private slots:
    void matchesTheSharedPositions() {
        REQUIRE_SHARED();
        const auto rows = test::readTable(test::sharedPath("mines/positions.tsv"));
        QVERIFY(!rows.empty());
        for (const auto& row : rows) {
            const Position position = samples::sharedPosition(row["name"]);
            const auto odds = oddsOf(position);
            QVERIFY2(odds, qPrintable(row["name"]));
            for (const auto& line : test::readTable(samples::positionPath(row["name"] + ".tsv"))) {
                const Cell cell{line["x"].toInt(), line["y"].toInt()};
                QVERIFY2(agree((*odds)[cell], line["p_mine"].toDouble()), qPrintable(row["name"]));
            }
            const int open = position.clues.size().area() - position.clues.count(hiddenClue);
            QCOMPARE(odds->count(0) - open, row["certain_safe"].toInt());
            QCOMPARE(odds->count(1), row["certain_mines"].toInt());
        }
    }

    void matchesBruteForceOnSoundAndDamagedPositions() {
        Random random(1);
        int contradictions = 0;
        int compared = 0;
        while (compared < 2000) {
            const Size size{random.between(2, 7), random.between(2, 4)};
            Position position = samples::scattered(size, random.between(1, size.area() / 2),
                                                   random.between(10, 70), random);
            if (random.coin()) {
                position.mines += random.between(-2, 2);
            }
            if (random.below(4) == 0) {
                position.clues[samples::anyCell(size, random)] =
                    random.below(9) / random.between(1, 3);
            }
            if (position.clues.count(hiddenClue) > 14) {
                continue;
            }
            ++compared;
            const auto wanted = reference::odds(position);
            const auto found = oddsOf(position);
            QCOMPARE(static_cast<bool>(found), wanted.has_value());
            QVERIFY(found ? std::ranges::equal(*found, *wanted, agree)
                          : found.error() == Failure::Contradiction);
            contradictions += found ? 0 : 1;
        }
        QVERIFY(contradictions > 200 && contradictions < 1200);
    }

    void keepsItsPrecisionOnTheBiggestBoard() {
        Position position{Grid<std::int8_t>({255, 255}, hiddenClue), 32'000};
        position.clues[{0, 0}] = 1;
        const auto odds = oddsOf(position);
        QVERIFY(agree((*odds)[{1, 1}], 1.0 / 3));
        QVERIFY(agree((*odds)[{9, 9}], 31'999.0 / 65'021));
    }

    // Each pair of 1s has one mine or two, and the count allows only one pair in all to have two.
    void countsAThousandFrontiersThatTheCountTiesTogether() {
        Position position{Grid<std::int8_t>({255, 255}, hiddenClue), 1};
        int pairs = 0;
        for (int y = 1; y < 254; y += 8) {
            for (int x = 1; x < 252; x += 8) {
                position.clues[{x, y}] = position.clues[{x + 2, y}] = 1;
                ++pairs;
            }
        }
        position.mines += pairs;
        const int inland = position.clues.count(hiddenClue) - pairs * 13;
        const double placesForTheSpareMine = inland + pairs * 25.0 / 3;
        const auto odds = oddsOf(position);
        QVERIFY(agree((*odds)[{6, 6}], 1 / placesForTheSpareMine));
        QVERIFY(agree((*odds)[{0, 0}], 5.0 / 3 / placesForTheSpareMine));
    }

    void addsUpToTheMinesAndIgnoresOrientationOnHardPositions() {
        Random random(2);
        for (const Position& position : {samples::latticed({30, 16}, 99, random),
                                         samples::scattered({100, 100}, 2500, 25, random),
                                         samples::scattered({255, 255}, 13'000, 4, random)}) {
            Position turned{Grid<std::int8_t>({position.clues.height(), position.clues.width()}),
                            position.mines};
            for (const Cell cell : position.clues.cells()) {
                turned.clues[{cell.y, cell.x}] = position.clues[cell];
            }
            const Grid<double> odds = *oddsOf(position);
            const Grid<double> turnedOdds = *oddsOf(turned);
            QVERIFY(std::abs(std::accumulate(odds.begin(), odds.end(), 0.0) - position.mines) <
                    1e-6);
            for (const Cell cell : odds.cells()) {
                QVERIFY(agree(odds[cell], turnedOdds[{cell.y, cell.x}]));
            }
        }
    }

    void givesNoOddsPastItsBudgetOrOnceStopped() {
        Random random(3);
        const Position position = samples::latticed({30, 16}, 99, random);
        Budget small(50'000);
        QCOMPARE(exactOdds(position, small).error(), Failure::OverBudget);

        std::stop_source source;
        source.request_stop();
        Budget stopped(oddsSteps, {source.get_token()});
        QCOMPARE(exactOdds(position, stopped).error(), Failure::OverBudget);
    }
};

FLAGDAY_SUITE(OddsTest)

} // namespace flagday::sweeper

#include "odds_test.moc"
