#include "core/catalog/games.h"
#include "core/catalog/playback.h"
#include "core/formats/export.h"
#include "core/formats/limits.h"
#include "core/formats/native/record_text.h"
#include "core/formats/read.h"

#include <benchmark/benchmark.h>

namespace flagday::formats {
namespace {

/// Times `run` on what `prepare` makes, and fails unless it returns true.
template <class Prepare, class Run> void timeOn(const std::string& name, Prepare prepare, Run run) {
    benchmark::RegisterBenchmark(
        name.c_str(),
        [=](benchmark::State& state) {
            auto input = prepare();
            for ([[maybe_unused]] auto pass : state) {
                if (!run(input)) {
                    state.SkipWithError("the result is not the one that is meant to be timed");
                    break;
                }
            }
        })
        ->Unit(benchmark::kMillisecond)
        ->Iterations(3);
}

bool opens(const QByteArray& bytes) {
    return static_cast<bool>(read(bytes));
}

catalog::Puzzle dealtPuzzle(GameId game, Size size, int mines) {
    Random random(1);
    return {*catalog::deal({game, size, mines, Deal::Random}, Cell{0, 0}, random), "A title"};
}

/// `head`, and then `piece` as often as the limit allows.
QByteArray filledFile(const QByteArray& head, const QByteArray& piece) {
    return head + piece.repeated((maxFileBytes - head.size()) / piece.size());
}

void addReplays() {
    const QByteArray squares = writeRecord({dealtPuzzle(GameId::Rwb, {32, 32}, 0)});
    const QByteArray sparse = writeRecord({dealtPuzzle(GameId::Sweeper, {255, 255}, 2000)});
    const QByteArray flags = "0 flag 9,9\n0 unmark 9,9\n";
    const QByteArray flip = "0 flip\n";
    const QByteArray back = "0 undo\n0 redo\n";
    const auto add = [](const std::string& name, auto file) {
        timeOn("open_replay/" + name, file, opens);
        timeOn(
            "step_back/" + name,
            [=] { return std::make_shared<catalog::Playback>(*read(file())->replay); },
            [](auto& playback) {
                playback->seek(playback->length());
                playback->seek(playback->length() - 1);
                return playback->played() > 0;
            });
    };
    add("2000_flips_and_undos",
        [=] { return squares + flip.repeated(2000) + back.repeated(2000); });
    add("100000_flags", [=] { return sparse + flags.repeated(50'000); });
    add("full_of_flips", [=] { return filledFile(squares, flip); });
    add("full_of_flags", [=] { return filledFile(sparse, flags); });
    add("full_of_redos", [=] { return filledFile(sparse + "0 dig 0,0\n", back); });
    add("full_of_undone_floods", [=] { return filledFile(sparse, "0 dig 0,0\n0 undo\n"); });
}

void addPacks() {
    const auto add = [](const std::string& name, Format format, const catalog::Puzzle& puzzle,
                        int count) {
        const auto pack = [=] { return Contents{std::vector(count, puzzle)}; };
        timeOn("write_pack/" + name, pack, [=](const Contents& contents) {
            return static_cast<bool>(write(contents, format));
        });
        timeOn(
            "read_pack/" + name, [=] { return *write(pack(), format); }, opens);
    };
    const catalog::Puzzle largest = dealtPuzzle(GameId::Sweeper, {255, 255}, 9000);
    add("text_10000_of_40x40", Format::Text, dealtPuzzle(GameId::Sweeper, {40, 40}, 300),
        maxBoardsInPack);
    add("text_256_of_255x255", Format::Text, largest, 256);
    add("codes_1280_of_255x255", Format::Code, largest, 1280);
    timeOn(
        "refuse_to_write/1280_of_255x255", [=] { return Contents{std::vector(1280, largest)}; },
        [](const Contents& contents) { return !write(contents, Format::Text); });
}

void addRefusals() {
    const auto refused = std::not_fn(opens);
    timeOn(
        "refuse/over_16_MiB", [] { return QByteArray(maxFileBytes + 1, '.'); }, refused);
    const QByteArray wide = QByteArray("*1").repeated(500) + '\n';
    for (const auto& [name, piece] : std::initializer_list<std::pair<std::string, QByteArray>>{
             {"one_row", "."},
             {"short_rows", "*.\n"},
             {"wide_rows", wide},
             {"numbers", "12,345,6\n"},
             {"prose", "> Some words of a long letter.\n"},
             {"brackets", "["},
             {"objects", "{}"},
             {"codes", "FDY1 "},
             {"hex", "0a "},
             {"quotes", "“”"}}) {
        for (const int size : {longestMessage, maxFileBytes}) {
            const auto file = [size, piece = piece] { return piece.repeated(size / piece.size()); };
            timeOn("refuse/" + std::to_string(size / mebibyte) + "_MiB_of_" + name, file, refused);
        }
    }
}

} // namespace
} // namespace flagday::formats

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    flagday::formats::addReplays();
    flagday::formats::addPacks();
    flagday::formats::addRefusals();
    benchmark::RunSpecifiedBenchmarks();
}
