#include "core/web/saved_game.h"

#include "core/play/move_words.h"

namespace flagday::web {
namespace {

constexpr int savedGameVersion = 1;

std::string moveWordOf(Move move) {
    return std::string(moveWords.at(static_cast<std::size_t>(move.kind)));
}

} // namespace

std::string wordsOf(const SavedGame& game) {
    const auto& [settings, history] = game;
    std::string words = std::to_string(savedGameVersion);
    const auto add = [&words](std::int64_t number) { words += ' ' + std::to_string(number); };
    for (const bool flag : {settings.rules == RuleSet::Puzzle, settings.repeat,
                            settings.access == Access::Switch, history.assisted}) {
        add(flag ? 1 : 0);
    }
    add(history.hints);
    add(history.scanSteps);
    add(history.elapsed.count());
    for (const auto& [at, move] : history.moves) {
        add(at.count());
        words += ' ' + moveWordOf(move);
        add(move.cell.x);
        add(move.cell.y);
    }
    return words;
}

std::optional<SavedGame> takeSavedGame(Request& request) {
    const int version = request.number();
    SavedGame game{{.origin = Origin::Designed,
                    .rules = request.flag() ? RuleSet::Puzzle : RuleSet::Modern,
                    .repeat = request.flag(),
                    .access = request.flag() ? Access::Switch : Access::Direct}};
    game.history.assisted = request.flag();
    game.history.hints = request.number();
    game.history.scanSteps = request.number();
    game.history.elapsed = Millis(request.longNumber());
    while (!request.atEnd()) {
        game.history.moves.push_back(
            {Millis(request.longNumber()),
             {request.choice<MoveKind>(moveWords), {request.number(), request.number()}}});
    }
    return version == savedGameVersion && !request.failed() ? std::optional(std::move(game))
                                                            : std::nullopt;
}

std::string replayOf(const SavedGame& game, std::string_view shareCode) {
    const auto& [settings, history] = game;
    const bool puzzle = settings.rules == RuleSet::Puzzle;
    // Keys that have their default are left out, to keep the text short enough for a message.
    const auto yes = [](const std::string& key, bool value) {
        return value ? key + ": yes\n" : "";
    };
    const auto count = [](const std::string& key, std::int64_t value) {
        return value > 0 ? key + ": " + std::to_string(value) + '\n' : "";
    };
    std::string text =
        std::string("flagday replay 3\norigin: designed\n") + (puzzle ? "rules: puzzle\n" : "") +
        yes("repeat", settings.repeat) + yes("one-switch", settings.access == Access::Switch) +
        yes("assisted", history.assisted) + count("hints", puzzle ? history.hints : 0) +
        count("elapsed-ms", history.elapsed.count()) + count("scan-steps", history.scanSteps) +
        "---\n" + std::string(shareCode) + "\n---\n";
    for (const auto& [at, move] : history.moves) {
        text += std::to_string(at.count()) + ' ' + moveWordOf(move);
        text += hasCell(move.kind)
                    ? ' ' + std::to_string(move.cell.x) + ',' + std::to_string(move.cell.y) + '\n'
                    : "\n";
    }
    return text;
}

} // namespace flagday::web
