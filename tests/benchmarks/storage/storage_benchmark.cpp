// A store with 100,000 games, all wins in one table, which is the worst case, and 5,000 boards.

#include "core/storage/scores/results_csv.h"
#include "tests/benchmarks/storage/many_games.h"

#include <QCoreApplication>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

namespace flagday::storage::samples {
namespace {

constexpr int boardCount = 5000;
constexpr int pageLength = 60;

std::vector<catalog::Puzzle> manyBoards() {
    std::vector<catalog::Puzzle> boards;
    boards.reserve(boardCount);
    for (int seed = 0; seed < boardCount; ++seed) {
        boards.push_back({boardOf(beginner, seed), "Board " + std::to_string(seed), "Ann"});
    }
    return boards;
}

void measure(const char* name, const std::function<void()>& work) {
    benchmark::RegisterBenchmark(name, [work](benchmark::State& state) {
        for ([[maybe_unused]] auto iteration : state) {
            work();
        }
    })->Unit(benchmark::kMillisecond);
}

void measureSaving(const char* name, Store& store, const catalog::DealRequest& request) {
    constexpr std::size_t movesInARound = 500;
    measure(name, [&store, record = std::make_shared<catalog::Record>(dealt(request)),
                   id = RoundId::createUuid()] {
        if (record->history.moves.size() == movesInARound) {
            record->history = {};
        }
        addMove(*record);
        store.rounds.save(id, *record);
    });
}

void measureAll(const QString& folder, Store& store) {
    measure("open_and_list_rounds", [folder] { Store(folder).rounds.list(); });
    const QString backup = folder + "/backup";
    measure("back_up", [&store, backup] { store.database.backUpTo(backup); });
    measure("top_ten", [&] { store.scores.topTen(tableOf(beginner)); });
    measure("table_statistics", [&] { store.scores.statistics(tableOf(beginner)); });
    measure("game_statistics", [&] { store.scores.statistics(GameId::Sweeper); });
    measure("history_last_page", [&] {
        const PastFilter wins{.game = GameId::Sweeper, .kind = PastFilter::Kind::Won};
        store.past.page(wins, store.past.count(wins) - 8, 8);
    });
    measure("trend", [&] { store.past.trend({GameId::Sweeper, tableOf(beginner)}); });
    measure("csv", [&] { store.database.read([](Connection& sql) { return resultsCsv(sql); }); });
    measure("finish_in_the_middle", [&] { win(store, dealt(beginner), longestTime / 2); });
    measureSaving("save_a_move/expert", store, {GameId::Sweeper, {30, 16}, 99, Deal::Random});
    measureSaving("save_a_move/255x255", store, {GameId::Sweeper, {255, 255}, 9000, Deal::Random});
    measure("library_last_page",
            [&] { store.library.page({}, boardCount - pageLength, pageLength); });
    measure("library_search", [&] {
        store.library.count({"ann 12"});
        store.library.page({"ann 12"}, 0, pageLength);
    });
    measure("library_add_5000", [boards = manyBoards()] {
        const QTemporaryDir empty;
        Store fresh(empty.path());
        importAll(fresh, boards);
    });
}

} // namespace
} // namespace flagday::storage::samples

int main(int argc, char** argv) {
    using namespace flagday::storage;
    benchmark::Initialize(&argc, argv);
    const QCoreApplication application(argc, argv);
    const QTemporaryDir folder;
    {
        Store filling(folder.path());
        samples::addManyGames(filling);
        samples::importAll(filling, samples::manyBoards());
    }
    Store store(folder.path());
    samples::measureAll(folder.path(), store);
    benchmark::RunSpecifiedBenchmarks();
    return store.database.takeProblem() ? 1 : 0;
}
