#include "ui/play/level_commands.h"

#include "ui/games/picked_deal.h"
#include "ui/play/live/play_page.h"
#include "ui/play/live/start_game.h"
#include "ui/wording/game_words.h"
#include "ui/wording/games.h"

namespace flagday::ui {

namespace {

struct LevelCommand {
    const char* id;
    const char* text;
    const char* keys;
};

constexpr std::array<LevelCommand, catalog::mainLevelCount> levelCommands{{
    {"game.level1", QT_TRANSLATE_NOOP("Commands", "Level 1"), "Ctrl+1"},
    {"game.level2", QT_TRANSLATE_NOOP("Commands", "Level 2"), "Ctrl+2"},
    {"game.level3", QT_TRANSLATE_NOOP("Commands", "Level 3"), "Ctrl+3"},
    {"game.level4", QT_TRANSLATE_NOOP("Commands", "Level 4"), "Ctrl+4"},
    {"game.level5", QT_TRANSLATE_NOOP("Commands", "Level 5"), "Ctrl+5"},
    {"game.level6", QT_TRANSLATE_NOOP("Commands", "Level 6"), "Ctrl+6"},
}};

int levelAt(GameId game, std::size_t place) {
    return catalog::infoOf(game).mainLevels.at(place);
}

QString menuNameOfLevel(GameId game, std::size_t place) {
    const catalog::Level& level = catalog::infoOf(game).levels[levelAt(game, place)];
    const wording::GameWords& words = wording::wordsOf(game);
    return wording::joined(
        {level.id.empty() ? words.name() : QString(), words.levelName(level.size, level.mines)});
}

void playLevel(Context& context, std::size_t place) {
    const GameId game = lastGame(context.preferences);
    PickedDeal picked(context.preferences, game);
    picked.setLevel(levelAt(game, place));
    const auto* page = qobject_cast<PlayPage*>(context.stage.page());
    if (page != nullptr && page->session().settings().origin == Origin::Dealt &&
        page->session().request() == picked.request()) {
        context.stage.run(command::newGame);
    } else {
        startDeal(context, picked.request());
    }
}

} // namespace

void addLevelCommands(Context& context) {
    Preferences& preferences = context.preferences;
    for (std::size_t place = 0; place < levelCommands.size(); ++place) {
        const auto [id, text, keys] = levelCommands.at(place);
        context.commands.add(
            {id, text, Menu::Level, 0, keys},
            {.run = [&context, place] { playLevel(context, place); },
             .text = [&preferences,
                      place] { return menuNameOfLevel(lastGame(preferences), place); }});
    }
}

} // namespace flagday::ui
