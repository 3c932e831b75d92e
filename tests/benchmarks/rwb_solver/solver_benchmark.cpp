#include "core/rwb/blind/par.h"
#include "core/rwb/blind/player.h"
#include "core/rwb/deal.h"
#include "core/rwb/picture.h"
#include "tests/benchmarks/rwb_solver/learner.h"
#include "tests/core/rwb/solver/boards.h"

#include <benchmark/benchmark.h>

#include <ctime>

namespace flagday::rwb::samples {
namespace {

std::vector<Measured> winnableIn(const std::string& table, int leastSquares, int mostSquares) {
    std::vector<Measured> boards = measuredBoards(table);
    std::erase_if(boards, [&](const Measured& row) {
        const int squares = row.board.squares.size().area();
        return !row.length || squares < leastSquares || squares > mostSquares;
    });
    return boards;
}

std::vector<Measured> dealt(Size size, int count, Deal kind = Deal::Fair) {
    Random random(1);
    std::vector<Measured> boards(count);
    for (Measured& row : boards) {
        row.board = makeFair(deal(size, kind, {}, random));
    }
    return boards;
}

std::vector<Measured> worst(Size size) {
    return {{.board = twoChessboards(size)}};
}

double millisSince(std::clock_t began) {
    return 1000.0 * static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
}

void noteWorst(benchmark::Counter& worst, double millis) {
    worst = std::max<double>(worst, millis);
}

void solveAll(benchmark::State& run, const std::vector<Measured>& boards) {
    auto& counters = run.counters;
    for ([[maybe_unused]] const auto iteration : run) {
        for (const auto& [rows, board, length] : boards) {
            const std::clock_t began = std::clock();
            const Solution solution = solveWithin(board, run.range()).value();
            noteWorst(counters["worst_ms"], millisSince(began));
            if (!wins(board, solution)) {
                run.SkipWithError("a solution does not win");
            }
            counters["boards"] += 1;
            counters["moves"] += solution.par;
            counters["proven"] += solution.shortest ? 1 : 0;
            counters["table_moves"] += length.value_or(0);
            counters["as_short"] += solution.par <= length.value_or(0) ? 1 : 0;
        }
    }
}

/// A move is timed as a hint makes it, by a player that has worked nothing out before.
void playAllBlind(benchmark::State& run, const std::vector<Measured>& boards) {
    constexpr int gamesTimedByMove = 10;
    auto& counters = run.counters;
    for ([[maybe_unused]] const auto iteration : run) {
        for (const auto& [rows, board, length] : boards) {
            const std::clock_t began = std::clock();
            const BlindGame game = playBlind(board);
            const auto par = blindPar(board, game);
            noteWorst(counters["worst_par_ms"], millisSince(began));
            counters["boards"] += 1;
            if (!par) {
                continue;
            }
            counters["won"] += 1;
            counters["moves"] += game.length;
            counters["blind_par"] += par->par;
            counters["seeing_par"] += solveWithin(board, fullSolveSteps)->par;
            State state{board};
            for (const Move move : game.moves) {
                if (counters["won"] <= gamesTimedByMove && board.squares.width() <= 8) {
                    const std::clock_t asked = std::clock();
                    benchmark::DoNotOptimize(
                        BlindPlayer(board.squares.size()).plan(pictureOf(state)));
                    noteWorst(counters["worst_move_ms"], millisSince(asked));
                }
                apply(state, move);
            }
        }
    }
    for (const char* mean : {"moves", "blind_par", "seeing_par"}) {
        counters[mean] /= counters["won"];
    }
}

/// Counts the hidden 4x4 deals that model newcomers win, and win within half as much again as par.
void playAsNewcomers(benchmark::State& run) {
    constexpr int mostMovesByWhim = 200;
    Random random(1);
    for ([[maybe_unused]] const auto iteration : run) {
        for (const auto& [rows, board, length] : dealt({4, 4}, 1000)) {
            const int par = blindPar(board, playBlind(board))->par;
            const auto count = [&](const std::string& name, std::optional<int> moves) {
                run.counters[name + "_won"] += moves ? 1 : 0;
                run.counters[name + "_two_stars"] += moves && 2 * *moves <= 3 * par ? 1 : 0;
            };
            count("whim", playByWhim(board, mostMovesByWhim, random));
            count("hasty", Learner(2, random.next()).play(board, 6));
            count("careful", Learner(4, random.next()).play(board, 10));
        }
    }
}

void addBlindSet(const std::string& name, const std::vector<Measured>& boards) {
    benchmark::RegisterBenchmark(("blind/" + name).c_str(), playAllBlind, boards)
        ->Iterations(1)
        ->Unit(benchmark::kMillisecond);
}

void addSet(const std::string& name, const std::vector<Measured>& boards) {
    benchmark::RegisterBenchmark(name.c_str(), solveAll, boards)
        ->ArgName("steps")
        ->Arg(quickSolveSteps)
        ->Arg(fullSolveSteps)
        ->Iterations(1)
        ->Unit(benchmark::kMillisecond);
}

void addSets() {
    addSet("shortest/to_20_squares", winnableIn("shortest.tsv", 0, 20));
    addSet("shortest/7x3", winnableIn("shortest.tsv", 21, 21));
    addSet("shortest/5x5", winnableIn("shortest.tsv", 25, 25));
    addSet("baseline/6x6", winnableIn("baseline.tsv", 36, 36));
    addSet("baseline/8x8", winnableIn("baseline.tsv", 64, 64));
    addSet("dealt/2x10", dealt({2, 10}, 20));
    addSet("dealt/5x5", dealt({5, 5}, 100));
    addSet("dealt/5x6", dealt({5, 6}, 100));
    addSet("dealt/6x6", dealt({6, 6}, 100));
    addSet("dealt/2x32", dealt({2, 32}, 3));
    addSet("dealt/16x16", dealt({16, 16}, 3));
    addSet("dealt/32x32", dealt({32, 32}, 3));
    addSet("dealt_1987/3x4", dealt({3, 4}, 100, Deal::Random));
    addSet("dealt_1987/4x4", dealt({4, 4}, 100, Deal::Random));
    addSet("dealt_1987/8x8", dealt({8, 8}, 10, Deal::Random));
    addSet("dealt_1987/32x32", dealt({32, 32}, 3, Deal::Random));
    addSet("two_chessboards/2x10", worst({2, 10}));
    addSet("two_chessboards/6x6", worst({6, 6}));
    addSet("two_chessboards/2x32", worst({2, 32}));
    addSet("two_chessboards/32x32", worst({32, 32}));
    addBlindSet("4x4", dealt({4, 4}, 1000));
    addBlindSet("6x6", dealt({6, 6}, 100));
    addBlindSet("8x8", dealt({8, 8}, 50));
    addBlindSet("32x32", dealt({32, 32}, 3));
    addBlindSet("1987/4x4", dealt({4, 4}, 200, Deal::Random));
    benchmark::RegisterBenchmark("newcomers", playAsNewcomers)->Iterations(1);
}

} // namespace
} // namespace flagday::rwb::samples

int main(int argc, char** argv) {
    flagday::rwb::samples::addSets();
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
