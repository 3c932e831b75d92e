#include "core/catalog/choices.h"
#include "core/catalog/games.h"
#include "core/input/cell_choices.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <set>

namespace flagday::catalog {

class ChoicesTest : public QObject {
    Q_OBJECT

    using Cells = std::set<Cell>;

    static Choice menu() { return {.kind = Choice::Kind::Control, .action = Command{menuCommand}}; }

    /// The cells at which the stops do `verb`. Each group must light just what it holds.
    static Cells reachedBy(const std::vector<Choice>& stops, Verb verb = Verb::Use) {
        Cells cells;
        for (const Choice& stop : stops) {
            Cells own = reachedBy(stop.children, verb);
            if (!stop.cells.empty() && stop.action == Action(Act{verb, stop.cells.front()})) {
                own = {stop.cells.front()};
            }
            if (own == Cells(stop.cells.begin(), stop.cells.end())) {
                cells.merge(own);
            }
        }
        return cells;
    }

    static Picture pictureAfter(const Board& board, const std::vector<Move>& moves) {
        const auto game = startGame(board, RuleSet::Modern);
        for (const Move move : moves) {
            game->play(move);
        }
        return game->picture({.cursor = moves.back().cell});
    }

    static Picture opened(Size size, int mines, int seed) {
        Random random(seed);
        const Board board = *deal({GameId::Sweeper, size, mines, Deal::Random}, {}, random);
        return pictureAfter(board, {{MoveKind::Dig, *startOf(board)}});
    }

private slots:
    void rwbOffersTheSidesThatExistThenFlipThenExtras() {
        std::vector<Action> actions;
        for (const Choice& stop :
             boardChoices(firstPicture(test::rwbBoard("@r/rb")), {}, {menu()})) {
            actions.push_back(*stop.action);
        }
        QCOMPARE(actions, std::vector<Action>({Step{Direction::Right}, Step{Direction::Down},
                                               Act{Verb::Mark}, Command{menuCommand}}));
        QCOMPARE(boardChoices(firstPicture(test::rwbBoard("rrr/r@r/rrr"))).size(), 5U);
    }

    void theFirstDigTakesOnePress() {
        QCOMPARE(boardChoices(firstPicture(test::minedBoard("*../.../..@")))[0].action,
                 Action(Act{Verb::Use, Cell{2, 2}}));
        QCOMPARE(boardChoices(firstPicture(test::minedBoard("*../.../...")))[0].action,
                 Action(Act{Verb::Use, Cell{1, 1}}));
    }

    void nearbyFirstGoesOutwardsAlongTheFrontier() {
        const QString rows = QString("*").repeated(30) + '/' + QString(".").repeated(30) + '/' +
                             QString(".").repeated(30);
        Picture picture = pictureAfter(test::minedBoard(QString(".").repeated(30) + '/' + rows),
                                       {{MoveKind::Dig, {0, 3}}});
        std::vector<Choice> stops = boardChoices(picture, {}, {menu(), menu(), menu()});
        // Two extras follow the single cells.
        QCOMPARE(std::vector(stops.begin() + 4, stops.begin() + 6), std::vector(2, menu()));
        stops.erase(stops.begin() + 4, stops.begin() + 6);
        std::vector<std::pair<int, std::size_t>> firstAndCount;
        for (const Choice& stop : std::span(stops).first(6)) {
            firstAndCount.emplace_back(stop.cells.front().x, stop.cells.size());
        }
        QCOMPARE(firstAndCount,
                 decltype(firstAndCount)({{0, 1}, {1, 1}, {2, 1}, {3, 1}, {4, 4}, {8, 6}}));
        QCOMPARE(stops[6], menu());
        QCOMPARE(stops[7].cells.size(), 8U);
        QCOMPARE(stops.back().children.front().kind, Choice::Kind::Row);
    }

    void reachesEveryHiddenCellAndNoOther() {
        for (int seed = 0; seed < 20; ++seed) {
            const Picture picture = opened({5 + 3 * seed, 60 - 2 * seed}, 50 + 10 * seed, seed);
            Cells hidden;
            for (const Cell cell : picture.tiles.cells()) {
                if (!isOpen(picture.tiles[cell])) {
                    hidden.insert(cell);
                }
            }
            QCOMPARE(reachedBy(boardChoices(picture)), hidden);
            QCOMPARE(reachedBy(boardChoices(picture, {.nearbyFirst = false})), hidden);
            QCOMPARE(reachedBy(boardChoices(picture, {.flagging = true}), Verb::Mark), hidden);
        }
    }

    void onlyFlaggingReachesFlagsAndProvenMines() {
        const Picture picture = pictureAfter(
            test::minedBoard("..../..*./...."),
            {{MoveKind::Flag, {3, 2}}, {MoveKind::Dig, {0, 0}}, {MoveKind::Dig, {2, 0}}});
        QCOMPARE(test::rowsOf(picture), "011#/01##/01#F");
        const Cells unproven{{3, 0}, {3, 1}, {2, 2}};
        QCOMPARE(reachedBy(boardChoices(picture, {.skipProvenMines = true})), unproven);
        QCOMPARE(reachedBy(boardChoices(picture)).size(), 4U);
        const ScanOptions flagging{.flagging = true, .skipProvenMines = true};
        QCOMPARE(reachedBy(boardChoices(picture, flagging), Verb::Mark).size(), 5U);
    }

    void equalSightsGiveEqualOrders() {
        const std::vector<Move> dig{{MoveKind::Dig, {0, 0}}};
        const ScanOptions options{.skipProvenMines = true};
        QCOMPARE(boardChoices(pictureAfter(test::minedBoard("..*.*/....."), dig), options),
                 boardChoices(pictureAfter(test::minedBoard("...../..**."), dig), options));
    }

    void aGameThatIsPausedOrOverOffersOnlyTheExtras() {
        Picture picture = opened({9, 9}, 20, 1);
        for (const Status status : {Status::Paused, Status::Won, Status::Lost}) {
            picture.header.status = status;
            QCOMPARE(boardChoices(picture, {}, {menu()}), std::vector{menu()});
        }
    }

    void theEditorsGridHasEveryCellInShortLoops() {
        QCOMPARE(gridChoices({30, 16}).at(15).children.size(), 30U);
        const std::vector<Choice> bands = gridChoices({255, 40});
        QCOMPARE(reachedBy(bands).size(), 255U * 40);
        QCOMPARE(bands.size(), 3U);
        QCOMPARE(bands[0].children[0].children.size(), 16U);
    }
};

FLAGDAY_SUITE(ChoicesTest)

} // namespace flagday::catalog

#include "choices_test.moc"
