#include "tests/core/storage/samples.h"
#include "ui/kit/controls/paged_list.h"
#include "ui/library/library.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QLineEdit>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>

namespace flagday {
namespace {

constexpr int boardsOwned = 5000;

/// A window on the player's own shelf, which holds Expert boards, every other one solved.
class FullLibrary {
public:
    FullLibrary() {
        Random random(1);
        const catalog::DealRequest expert{GameId::Sweeper, {30, 16}, 99, Deal::Random};
        std::vector<catalog::Puzzle> puzzles;
        puzzles.reserve(boardsOwned);
        for (int number = 0; number < boardsOwned; ++number) {
            puzzles.push_back(
                {*catalog::deal(expert, std::nullopt, random), "Board " + std::to_string(number)});
        }
        storage::Store& store = window_.context().store;
        storage::samples::importAll(store, puzzles);
        store.database.write([&](storage::Connection& sql) {
            for (int number = 0; number < boardsOwned; number += 2) {
                noteSolved(sql, storage::layoutOf(puzzles[number].board), Millis(number + 1));
            }
        });
        window_.show();
        open();
        for (QPushButton* button : stage().page()->findChildren<QPushButton*>()) {
            if (button->accessibleName() == "My boards") {
                button->click();
            }
        }
        paint();
    }

    ui::Stage& stage() { return window_.context().stage; }
    void open() { stage().run(ui::command::library); }

    /// Layouts settle in one round of events, and paint in the next.
    static void paint() {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
    }

private:
    QTemporaryDir folder_;
    ui::Time time_;
    Random seeds_{1};
    ui::MainWindow window_{folder_.path(), time_, seeds_};
};

void openLibrary(benchmark::State& state) {
    FullLibrary library;
    for ([[maybe_unused]] auto pass : state) {
        state.PauseTiming();
        library.stage().goHome();
        FullLibrary::paint();
        state.ResumeTiming();
        library.open();
        FullLibrary::paint();
    }
}

/// Backwards from the last page, which costs the database most.
void turnPage(benchmark::State& state) {
    FullLibrary library;
    auto* pager = library.stage().page()->findChild<ui::PagedList*>()->pager();
    pager->setValue(boardsOwned);
    if (pager->value() < boardsOwned / 20) {
        state.SkipWithError("the shelf does not hold every board");
    }
    for ([[maybe_unused]] auto pass : state) {
        pager->step(-1);
        FullLibrary::paint();
    }
}

void searchLibrary(benchmark::State& state) {
    FullLibrary library;
    auto* field = library.stage().page()->findChild<QLineEdit*>();
    int number = 10;
    for ([[maybe_unused]] auto pass : state) {
        field->setText(QString("board %1").arg(number++));
        FullLibrary::paint();
    }
}

BENCHMARK(openLibrary)->Unit(benchmark::kMillisecond)->Iterations(30);
BENCHMARK(turnPage)->Unit(benchmark::kMillisecond)->Iterations(30);
BENCHMARK(searchLibrary)->Unit(benchmark::kMillisecond)->Iterations(30);

} // namespace
} // namespace flagday

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
