#include "core/rwb/deal.h"
#include "tests/core/rwb_solver/boards.h"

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

void solveAll(benchmark::State& run, const std::vector<Measured>& boards) {
    auto& counters = run.counters;
    for ([[maybe_unused]] const auto iteration : run) {
        for (const auto& [rows, board, length] : boards) {
            const std::clock_t began = std::clock();
            const Solution solution = solveWithin(board, run.range()).value();
            const double millis =
                1000.0 * static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
            if (!wins(board, solution)) {
                run.SkipWithError("a solution does not win");
            }
            counters["boards"] += 1;
            counters["moves"] += solution.par;
            counters["proven"] += solution.shortest ? 1 : 0;
            counters["table_moves"] += length.value_or(0);
            counters["as_short"] += solution.par <= length.value_or(0) ? 1 : 0;
            counters["worst_ms"] = std::max<double>(counters["worst_ms"], millis);
        }
    }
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
    addSet("dealt/2x32", dealt({2, 32}, 3));
    addSet("dealt/16x16", dealt({16, 16}, 3));
    addSet("dealt/32x32", dealt({32, 32}, 3));
    addSet("dealt_1987/32x32", dealt({32, 32}, 1, Deal::Random));
    addSet("two_chessboards/2x10", worst({2, 10}));
    addSet("two_chessboards/6x6", worst({6, 6}));
    addSet("two_chessboards/2x32", worst({2, 32}));
    addSet("two_chessboards/32x32", worst({32, 32}));
}

} // namespace
} // namespace flagday::rwb::samples

int main(int argc, char** argv) {
    flagday::rwb::samples::addSets();
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
