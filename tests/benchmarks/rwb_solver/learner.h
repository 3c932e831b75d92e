#pragma once

#include "core/base/random.h"
#include "core/rwb/blind/player.h"
#include "core/rwb/picture.h"

#include <limits>
#include <optional>
#include <utility>

namespace flagday::rwb::samples {

/// A model of a newcomer who has done the lessons. It sees only the picture, has no solver, and
/// looks a few moves ahead for the tidiest board.
class Learner {
public:
    Learner(int movesAhead, std::uint64_t seed) : movesAhead_(movesAhead), random_(seed) {}

    /// The moves of its win. It gives up when it sees no way to a white square or a tidier board
    /// within `furthest` moves.
    std::optional<int> play(const Board& board, int furthest) {
        State state{board};
        while (!isWon(state.board)) {
            const Board view = viewOf(pictureOf(state));
            best_ = {};
            messToBeat_ = messOf(view);
            for (int ahead = movesAhead_; best_.moves.empty(); ++ahead) {
                if (ahead > furthest) {
                    return std::nullopt;
                }
                look(State{view}, {}, ahead);
            }
            for (const Move move : best_.moves) {
                apply(state, move);
            }
        }
        return state.moves;
    }

private:
    struct Choice {
        double cost = std::numeric_limits<double>::max();
        std::vector<Move> moves;
    };

    static void erasePiece(Grid<int>& work, Cell cell) {
        if (work.contains(cell) && std::exchange(work[cell], 0) != 0) {
            for (const Direction direction : allDirections) {
                erasePiece(work, moved(cell, direction));
            }
        }
    }

    /// The lessons: keep the squares still to do in one piece, leave few dead ends, and sweep.
    static int messOf(const Board& view, Colour toClear) {
        constexpr int perPiece = 6;
        constexpr int perDeadEnd = 2;
        Grid<int> work = view.squares.converted(
            [&](Square square) { return !square.shown || square.colour == toClear ? 1 : 0; });
        work[view.player] = 1;
        int mess = 0;
        for (const Cell cell : work.cells()) {
            const auto ways = std::ranges::count_if(allDirections, [&](Direction direction) {
                return work.contains(moved(cell, direction)) && work[moved(cell, direction)] != 0;
            });
            if (work[cell] != 0 && cell != view.player) {
                mess += (view.squares[cell].shown ? 1 : 0) + (ways <= 1 ? perDeadEnd : 0);
            }
        }
        for (const Cell cell : work.cells()) {
            mess += work[cell] * perPiece;
            erasePiece(work, cell);
        }
        return mess;
    }

    /// Either colour will do, for the price of a flip.
    static int messOf(const Board& view) {
        return std::min(messOf(view, Colour::Red), messOf(view, Colour::Blue) + 1);
    }

    void consider(double cost, const std::vector<Move>& moves) {
        // Close choices go by whim.
        if (cost += random_.below(100) / 200.; cost < best_.cost) {
            best_ = {cost, moves};
        }
    }

    void look(const State& state, std::vector<Move> moves, int ahead) {
        const Board& view = state.board;
        if (isFullyShown(view) && messOf(view) < messToBeat_) {
            consider(messOf(view) + state.moves / 2., moves);
        }
        moves.emplace_back();
        for (const Move move : {Move::Up, Move::Down, Move::Left, Move::Right, Move::Flip}) {
            moves.back() = move;
            const Cell target = targetOf(move, view.player);
            State next = state;
            const Event event = apply(next, move);
            if (event != Event::None && !view.squares[target].shown) {
                Board bumped = view;
                bumped.squares[target] = playersSquare;
                consider(state.moves + (messOf(next.board) + messOf(bumped)) / 2., moves);
            } else if (next.moves > state.moves && next.moves <= ahead) {
                look(next, moves, ahead);
            }
        }
    }

    int movesAhead_;
    Random random_;
    int messToBeat_ = 0;
    Choice best_;
};

/// One who knows only the rules: any way that is not blue, and a flip when hemmed in.
inline std::optional<int> playByWhim(const Board& board, int mostMoves, Random& random) {
    State state{board};
    while (!isWon(state.board) && state.moves < mostMoves) {
        std::vector<Move> ways;
        for (const Direction direction : allDirections) {
            const Cell next = moved(state.board.player, direction);
            if (board.squares.contains(next) && state.board.squares[next] != playersSquare) {
                ways.push_back(tryTowards(direction));
            }
        }
        apply(state, ways.empty() ? Move::Flip : ways[random.below(static_cast<int>(ways.size()))]);
    }
    return isWon(state.board) ? std::optional(state.moves) : std::nullopt;
}

} // namespace flagday::rwb::samples
