#include "core/formats/foreign/position.h"
#include "core/sweeper/solver/design/compose.h"
#include "core/sweeper/solver/design/fair_deal.h"
#include "core/sweeper/solver/design/make_fair.h"
#include "core/sweeper/solver/hints/hint.h"
#include "core/sweeper/solver/verdict.h"
#include "tests/core/sweeper/solver/samples.h"
#include "tests/support/paths.h"

#include <QFile>
#include <QProcess>
#include <benchmark/benchmark.h>
#include <sys/resource.h>

namespace flagday::sweeper::samples {
namespace {

constexpr auto peerProgram = "/usr/games/sgt-mines";

struct Shape {
    Size size;
    int mines;
    /// Enough for the peer to run about half a second.
    int boards;

    std::string name() const {
        return QString("%1x%2n%3").arg(size.width).arg(size.height).arg(mines).toStdString();
    }
};

constexpr Shape expert{{30, 16}, 99, 200};
constexpr Shape biggest{{255, 255}, 13'400, 5};

rusage usageOf(int who) {
    rusage usage{};
    getrusage(who, &usage);
    return usage;
}

/// Of the whole process so far: filter for one benchmark to get its own.
void reportPeakMemory(benchmark::State& state) {
    state.counters["peak_MiB"] = static_cast<double>(usageOf(RUSAGE_SELF).ru_maxrss) / 1024;
}

double childrenSeconds() {
    const rusage usage = usageOf(RUSAGE_CHILDREN);
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

/// Processor time, less that of starting the program.
double peerSecondsPerBoard(const Shape& shape) {
    const auto secondsFor = [&](int boards) {
        const double before = childrenSeconds();
        QProcess peer;
        peer.setStandardOutputFile(QProcess::nullDevice());
        peer.start(peerProgram,
                   {"--generate", QString::number(boards), QString::fromStdString(shape.name())});
        peer.waitForFinished(-1);
        return childrenSeconds() - before;
    };
    return (secondsFor(shape.boards + 1) - secondsFor(1)) / shape.boards;
}

QByteArray sharedBytes(const std::string& name) {
    QFile file(test::sharedPath("mines/" + name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

std::optional<Board> dealAnywhere(const Shape& shape, Random& random) {
    Budget budget(dealSteps);
    return dealFair(shape.size, shape.mines, anyCell(shape.size, random), random, budget);
}

template <class Body> auto* add(const std::string& name, Body body) {
    return benchmark::RegisterBenchmark(name.c_str(), body)->Unit(benchmark::kMillisecond);
}

void addOdds(const std::string& name, const Position& position, double peerMillis = 0) {
    add("odds/" + name, [=](benchmark::State& state) {
        bool exact = false;
        for ([[maybe_unused]] auto turn : state) {
            Budget budget(oddsSteps);
            exact = static_cast<bool>(exactOdds(position, budget));
        }
        state.SetLabel(exact ? "exact" : "over budget");
        if (peerMillis > 0) {
            state.counters["toollib_ms"] = peerMillis;
        }
        reportPeakMemory(state);
    });
    add("hint/" + name, [=](benchmark::State& state) {
        for ([[maybe_unused]] auto turn : state) {
            Budget budget(oddsSteps);
            benchmark::DoNotOptimize(findHint({position}, budget));
        }
    });
}

void addPositions() {
    const QList<QByteArray> lines = sharedBytes("positions.tsv").trimmed().split('\n');
    const qsizetype peerColumn = lines.front().split('\t').indexOf("toollib_cpu_ms");
    for (const QByteArray& line : lines.mid(1)) {
        QList<QByteArray> fields = line.split('\t');
        const std::string name = fields.front().toStdString();
        addOdds(name, *formats::readPosition(sharedBytes("positions/" + name + ".mine")),
                fields[peerColumn].replace('>', "").toDouble());
    }
    Random random(1);
    addOdds("hard/scatter_100x100", scattered({100, 100}, 2500, 25, random));
    addOdds("hard/scatter_255x255", scattered({255, 255}, 13'400, 20, random));
    addOdds("hard/lattice_30x16", latticed({30, 16}, 99, random));
    addOdds("hard/lattice_60x60", latticed({60, 60}, 1100, random));
    addOdds("hard/lattice_255x255", latticed({255, 255}, 16'000, random));
}

void addDeal(const Shape& shape, bool againstPeer) {
    add("deal/" + shape.name(), [=](benchmark::State& state) {
        Random random(1);
        std::vector<std::optional<Board>> boards;
        for ([[maybe_unused]] auto turn : state) {
            boards.push_back(dealAnywhere(shape, random));
        }
        state.counters["refused"] = static_cast<double>(std::erase(boards, std::nullopt));
        Drift drift;
        for (const auto& board : boards) {
            drift.add(*board, random);
        }
        if (!boards.empty()) {
            state.counters["3bv_ratio"] = drift.bbbv();
            state.counters["clumping_ratio"] = drift.clumping();
            state.counters["opening_ratio"] = drift.opening();
        }
        if (againstPeer && QFile::exists(peerProgram)) {
            state.counters["sgt_mines_ms"] = peerSecondsPerBoard(shape) * 1000;
        }
        reportPeakMemory(state);
    })->Iterations(againstPeer ? shape.boards * 10 : shape.boards);
}

/// On uniform deals, most of which need a guess.
template <class Solver>
void addEditing(const std::string& name, const Shape& shape, Solver solver) {
    add(name + "/" + shape.name(), [=](benchmark::State& state) {
        Random random(1);
        for ([[maybe_unused]] auto turn : state) {
            state.PauseTiming();
            const Board board = dealRandom(shape.size, shape.mines, Cell{8, 8}, random);
            Budget budget(verdictSteps);
            state.ResumeTiming();
            benchmark::DoNotOptimize(solver(board, budget));
        }
        reportPeakMemory(state);
    })->Iterations(shape.boards);
}

void addComposing(Grade grade, const Shape& shape) {
    add("compose_" + std::to_string(static_cast<int>(grade)) + "/" + shape.name(),
        [=](benchmark::State& state) {
            using Clock = std::chrono::steady_clock;
            Random random(1);
            std::chrono::duration<double, std::milli> slowest{};
            for ([[maybe_unused]] auto turn : state) {
                const Board board = dealRandom(shape.size, shape.mines, std::nullopt, random);
                Budget budget(verdictSteps);
                const auto began = Clock::now();
                const auto made = composeAt(grade, board, budget);
                slowest = std::max<decltype(slowest)>(slowest, Clock::now() - began);
                state.counters["at_grade"] += made && made->grade == grade ? 1 : 0;
                state.counters["minimal"] += made && made->minimal ? 1 : 0;
                state.counters["clues"] +=
                    made ? static_cast<double>(made->board.clues.size()) / shape.boards : 0;
            }
            state.counters["slowest_ms"] = slowest.count();
        })
        ->Iterations(shape.boards);
}

void addAll() {
    for (const Shape shape : {Shape{{9, 9}, 10, 2000}, Shape{{16, 16}, 40, 500}, expert,
                              Shape{{30, 16}, 170, 30}, Shape{{100, 100}, 2000, 10}}) {
        addDeal(shape, true);
    }
    addDeal(biggest, false);
    addDeal({{255, 255}, 32'000, 1}, false);
    for (const Shape shape : {expert, biggest}) {
        addEditing("judge", shape, judge);
        addEditing("find_start", shape, findStart);
        addEditing("make_fair", shape, makeFair);
    }
    for (const Shape shape :
         {Shape{{30, 16}, 99, 30}, Shape{{30, 16}, 170, 30}, Shape{{255, 255}, 13'400, 1}}) {
        std::ranges::for_each(allGrades, [&](Grade grade) { addComposing(grade, shape); });
    }
    addPositions();
}

} // namespace
} // namespace flagday::sweeper::samples

int main(int argc, char** argv) {
    flagday::sweeper::samples::addAll();
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
