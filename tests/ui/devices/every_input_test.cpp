#include "core/catalog/hint_solver.h"
#include "core/storage/scores/scores.h"
#include "tests/support/suite.h"
#include "tests/ui/devices/virtual_pad.h"
#include "tests/ui/support/switch_player.h"
#include "ui/library/shipped_packs.h"
#include "ui/play/live/start_game.h"

#include <ranges>

namespace flagday::test {

/// Wins levels and pack boards by each kind of input. It takes the first few of each, or with
/// FLAGDAY_PLAY_ALL every pack board and every level up to 16 cells high.
class EveryInputTest : public QObject {
    Q_OBJECT

    using Push = std::function<void(Direction)>;
    using MakeMove = std::function<void(Move)>;

    /// The shortest way, as the game itself moves a cursor round and over holes.
    static std::vector<Direction> wayTo(Cell target, const Game& game, Cell from) {
        std::map<Cell, std::vector<Direction>> ways{{from, {}}};
        std::vector reached{from};
        for (std::size_t next = 0; next < reached.size(); ++next) {
            for (const Direction direction : allDirections) {
                InputState inputState{reached[next]};
                game.interpret(Step{direction}, inputState);
                if (ways.emplace(inputState.cursor, ways[reached[next]]).second) {
                    ways[inputState.cursor].push_back(direction);
                    reached.push_back(inputState.cursor);
                }
            }
        }
        return ways[target];
    }

    static void walk(const Player& player, Move move, const Push& push) {
        const Cell from = player.session().picture().cursor;
        if (move.kind == MoveKind::Try) {
            push(*std::ranges::find(allDirections, move.cell,
                                    [from](Direction way) { return moved(from, way); }));
        } else {
            std::ranges::for_each(wayTo(move.cell, player.session().round().game(), from), push);
        }
    }

    static MakeMove likeAStick(const Player& player, const Push& push,
                               const std::function<void()>& fire) {
        return [&player, push, fire](Move move) {
            if (move.kind != MoveKind::Flip) {
                walk(player, move, push);
            }
            if (move.kind != MoveKind::Try) {
                fire();
            }
        };
    }

    static void winWithoutLuck(Player& player, const MakeMove& make) {
        const ui::GameSession& session = player.session();
        catalog::HintSolver solver;
        while (session.round().outcome() == Outcome::Open) {
            const std::size_t movesBefore = session.round().moves().size();
            const auto tips =
                solver.advise({session.puzzle().board, session.settings().rules,
                               session.round().movesInForce(), session.dealPending()});
            QVERIFY(tips.back().move);
            make(*tips.back().move);
            Player::settle();
            QCOMPARE(session.round().moves().size(), movesBefore + 1);
        }
        QCOMPARE(session.round().outcome(), Outcome::Won);
        QVERIFY(!session.round().assisted());
    }

    static void winEverything(Player& player, const MakeMove& make) {
        const std::size_t most = qEnvironmentVariableIsSet("FLAGDAY_PLAY_ALL") ? 1000 : 2;
        std::map<GameId, int> gamesWon;
        for (const ui::Pack& pack : ui::shippedPacks()) {
            int& games = gamesWon[pack.game];
            const auto win = [&] {
                player.wait(Millis(1000));
                winWithoutLuck(player, make);
                games += player.session().isPuzzle() ? 0 : 1;
            };
            for (const catalog::Puzzle& puzzle : pack.puzzles | std::views::take(most)) {
                ui::startPuzzle(player.context(), puzzle);
                win();
            }
            for (const catalog::Level& level :
                 catalog::infoOf(pack.game).levels | std::views::take(most)) {
                if (level.size.height <= 16) {
                    ui::startDeal(player.context(), {pack.game, level.size, level.mines});
                    win();
                }
            }
            QCOMPARE(player.context().store.scores.statistics(pack.game).bestStreak, games);
        }
    }

private slots:
    void byMouse() {
        Player player;
        winEverything(player, [&](Move move) {
            const bool flip = move.kind == MoveKind::Flip;
            const Cell cell = flip ? player.session().picture().cursor : move.cell;
            player.view().reveal(cell);
            player.click(cell, flip ? Qt::RightButton : Qt::LeftButton);
        });
    }

    void byKeyboard() {
        Player player;
        const auto push = [&](Direction direction) {
            constexpr std::array arrows{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right};
            player.key(arrows[static_cast<std::size_t>(direction)]);
        };
        winEverything(player, likeAStick(player, push, [&] { player.key(Qt::Key_Return); }));
    }

    void byOneButtonStick() {
        Player player;
        VirtualPad stick(player, VirtualPad::Kind::OneButtonStick);
        const auto push = [&](Direction direction) { stick.push(direction); };
        winEverything(player, likeAStick(player, push, [&] { stick.tap(); }));
    }

    void byOneSwitch() {
        SwitchPlayer player;
        winEverything(player, [&](Move move) {
            const bool flip = move.kind == MoveKind::Flip;
            QVERIFY(player.choose(flip ? player.session().picture().cursor : move.cell));
        });
    }
};

FLAGDAY_SUITE(EveryInputTest)

} // namespace flagday::test

#include "every_input_test.moc"
