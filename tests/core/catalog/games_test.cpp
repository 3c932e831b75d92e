#include "core/catalog/games.h"
#include "tests/support/suite.h"

namespace flagday::catalog {

class GamesTest : public QObject {
    Q_OBJECT

    static std::optional<DealError::Code> refusalOf(const DealRequest& request) {
        const auto error = checkRequest(request);
        return error ? std::optional(error->code) : std::nullopt;
    }

private slots:
    void listsTheLevels() {
        QStringList levels;
        for (const Level& level : infoOf(*gameNamed("sweeper")).levels) {
            levels << QString("%1x%2/%3")
                          .arg(level.size.width)
                          .arg(level.size.height)
                          .arg(level.mines);
        }
        QCOMPARE(levels.join(' '), "10x8/10 14x9/20 18x11/40 9x9/10 16x16/40 30x16/99");
        const std::vector<Level>& squares = infoOf(*gameNamed("rwb")).levels;
        QVERIFY(squares.front().size == Size({2, 2}) && squares.back().size == Size({32, 32}));
        QVERIFY(!gameNamed("chess"));
    }

    void refusesSizesAndStartsOutOfRange() {
        using enum DealError::Code;
        QCOMPARE(refusalOf({GameId::Rwb, {1, 8}}), BadSize);
        QCOMPARE(refusalOf({GameId::Rwb, {8, 33}}), BadSize);
        QCOMPARE(refusalOf({GameId::Sweeper, {256, 8}, 10}), BadSize);
        QCOMPARE(refusalOf({GameId::Sweeper, {8, 8}, 0}), BadMineCount);
        QVERIFY(!refusalOf({GameId::Rwb, {2, 32}}) && !refusalOf({GameId::Sweeper, {255, 2}, 1}));
        Random random(1);
        QCOMPARE(deal({GameId::Rwb, {4, 4}}, Cell{4, 0}, random).error().code, StartOffBoard);
    }

    void aCrowdedBoardIsDealtOrRefusedAtOnce() {
        Random random(1);
        for (int mines = 14; mines <= 26; ++mines) {
            for (const RuleSet rules : {RuleSet::Modern, RuleSet::Atari}) {
                const auto board =
                    deal({GameId::Sweeper, {5, 5}, mines, Deal::Random, rules}, Cell{2, 2}, random);
                QCOMPARE(bool(board), mines <= (rules == RuleSet::Modern ? 16 : 24));
                QVERIFY(!board || minesOf(*board) == mines);
            }
        }
    }

    void aModernFirstDigOpensAnArea() {
        Random random(2);
        for (const Deal kind : {Deal::Fair, Deal::Random}) {
            for (const Cell start : CellsOf({8, 8})) {
                const Board board = *deal({GameId::Sweeper, {8, 8}, 12, kind}, start, random);
                const auto game = startGame(board, RuleSet::Modern);
                game->play({MoveKind::Dig, start});
                QCOMPARE(game->picture({}).tiles[start], Tile::Open0);
            }
        }
    }

    void anAtariDealMinesEveryCellAlike() {
        const DealRequest request{GameId::Sweeper, {4, 3}, 3, Deal::Random, RuleSet::Atari};
        Random random(3);
        Grid<int> counts(request.size);
        for (int dealt = 0; dealt < 12'000; ++dealt) {
            const auto board = std::get<sweeper::Board>(*deal(request, Cell{1, 1}, random));
            QVERIFY(!board.start);
            for (const Cell cell : counts.cells()) {
                counts[cell] += board.ground[cell] == sweeper::Ground::Mine ? 1 : 0;
            }
        }
        for (const int count : counts) {
            QVERIFY(std::abs(count - 3000) < 190); // four standard deviations
        }
    }
};

FLAGDAY_SUITE(GamesTest)

} // namespace flagday::catalog

#include "games_test.moc"
