// How long a model player takes to clear a board through the real scanner, on a made-up clock.

#include "core/catalog/choices.h"
#include "core/catalog/games.h"
#include "core/input/cell_choices.h"
#include "core/input/scanner.h"
#include "tests/benchmarks/scanner/model_player.h"

#include <benchmark/benchmark.h>

namespace flagday {
namespace {

constexpr catalog::DealRequest intermediate{GameId::Sweeper, {16, 16}, 40, Deal::Random};
constexpr int boardCount = 200;
constexpr Millis pressTime{1150};

enum class Order : std::uint8_t { EveryCell, Rows, Nearby, NearbySkippingMines };

struct Trial {
    Order order;
    Taste taste;
    int missedPercent;
    /// With the first-stop delay, the ignore time and two extra stops, as in the app.
    bool defaults;
};

struct Cost {
    Millis time{};
    int presses = 0;
    int moves = 0;
};

Choice treeFor(const Picture& picture, const Trial& trial) {
    if (trial.order == Order::EveryCell) {
        return {.children = gridChoices(picture.tiles.size())};
    }
    const catalog::ScanOptions options{.nearbyFirst = trial.order != Order::Rows,
                                       .skipProvenMines =
                                           trial.order == Order::NearbySkippingMines};
    const Choice extra{.action = Command{menuCommand}};
    return {.children = catalog::boardChoices(picture, options,
                                              std::vector(trial.defaults ? 2 : 0, extra))};
}

/// Presses at the first stop that holds the cell, again and again, until the cell is chosen.
Action scanTo(Cell cell, Scanner& scanner, Millis& now, const Trial& trial, Random& luck,
              Cost& cost) {
    const auto holdsCell = [&](const Choice& stop) {
        return std::ranges::count(stop.cells, cell) > 0;
    };
    while (true) {
        const Choice* lit = scanner.lit();
        const Choice* wanted = &*std::ranges::find_if(scanner.group().children, holdsCell);
        if (lit != nullptr && (lit != wanted || luck.below(100) < trial.missedPercent)) {
            scanner.advance(now = *scanner.deadline());
            continue;
        }
        // A press takes longer than a step, but the model has it land on the stop it was meant for.
        now += pressTime;
        ++cost.presses;
        scanner.press(Switch::Main, now);
        scanner.release(Switch::Main, now);
        for (const ScanEvent& event : scanner.takeEvents()) {
            if (event.action) {
                return *event.action;
            }
        }
    }
}

Cost playBoards(const Trial& trial) {
    Cost cost;
    Random luck(1);
    for (int seed = 0; seed < boardCount; ++seed) {
        Random random(seed);
        const catalog::Board board = *catalog::deal(intermediate, std::nullopt, random);
        const auto game = catalog::startGame(board, RuleSet::Modern);
        Scanner scanner(trial.defaults ? ScanSettings()
                                       : ScanSettings{.firstDelay{}, .ignoreTime{}});
        Millis now{};
        for (InputState inputState{game->firstCursor()}; game->outcome() == Outcome::Open;
             ++cost.moves) {
            const Picture picture = game->picture(inputState);
            const Cell cell =
                nextDig(picture, std::get<sweeper::Board>(board), trial.taste, random);
            scanner.offer(treeFor(picture, trial), Offer::NewPage, now);
            const Action action = scanTo(cell, scanner, now, trial, luck, cost);
            game->play(std::get<Move>(game->interpret(action, inputState)));
        }
        cost.time += now;
    }
    return cost;
}

void clearBoards(benchmark::State& state, Order order) {
    Trial trial{order, static_cast<Taste>(state.range(0)), static_cast<int>(state.range(1)),
                state.range(2) != 0};
    Cost cost;
    for ([[maybe_unused]] auto iteration : state) {
        cost = playBoards(trial);
    }
    trial.order = Order::EveryCell;
    const std::chrono::duration<double> time = cost.time;
    state.counters["speed_up"] = playBoards(trial).time / time;
    state.counters["s_a_board"] = time.count() / boardCount;
    state.counters["presses_a_move"] = static_cast<double>(cost.presses) / cost.moves;
}

void eachPlayer(benchmark::internal::Benchmark* run) {
    run->ArgNames({"any_cell", "missed", "defaults"})->Iterations(1)->Unit(benchmark::kMillisecond);
    for (const int defaults : {0, 1}) {
        run->Args({0, 0, defaults})->Args({0, 10, defaults})->Args({1, 0, defaults});
    }
}

BENCHMARK_CAPTURE(clearBoards, rows, Order::Rows)->Apply(eachPlayer);
BENCHMARK_CAPTURE(clearBoards, nearby, Order::Nearby)->Apply(eachPlayer);
BENCHMARK_CAPTURE(clearBoards, nearby_skipping_mines, Order::NearbySkippingMines)
    ->Apply(eachPlayer);

void offerTheLargestBoard(benchmark::State& state) {
    Random random(1);
    const catalog::Board board =
        *catalog::deal({GameId::Sweeper, {255, 255}, 10'000, Deal::Random}, std::nullopt, random);
    const auto game = catalog::startGame(board, RuleSet::Modern);
    game->play({MoveKind::Dig, game->firstCursor()});
    const Picture picture = game->picture({game->firstCursor()});
    Scanner scanner;
    for ([[maybe_unused]] auto iteration : state) {
        scanner.offer({.children = catalog::boardChoices(picture)}, Offer::NewPage, {});
    }
}
BENCHMARK(offerTheLargestBoard)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace flagday
