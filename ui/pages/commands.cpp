#include "ui/pages/commands.h"

#include "ui/art/icons.h"
#include "ui/games/picked_deal.h"
#include "ui/pages/about_page.h"
#include "ui/pages/continue_page.h"
#include "ui/pages/custom_size_prompt.h"
#include "ui/pages/help_page.h"
#include "ui/pages/scores/history_page.h"
#include "ui/pages/scores/scores_page.h"
#include "ui/pages/scores/statistics_page.h"
#include "ui/pages/settings_page.h"

namespace flagday::ui {
namespace {

template <class SomePage> CommandHandler opener(Context& context) {
    return {[&context] { context.stage.open(new SomePage(context)); }};
}

} // namespace

void addPageCommands(Context& context, std::function<std::vector<SettingsTab>()> tabs) {
    CommandTable& commands = context.commands;
    commands.add({command::home, QT_TRANSLATE_NOOP("Commands", "&Home"), Menu::File, 0,
                  "Ctrl+Home; Alt+Home", icons::home},
                 {[&context] { context.stage.goHome(); }});
    commands.add(
        {command::settings, QT_TRANSLATE_NOOP("Commands", "Se&ttings"), Menu::File, 80, "Ctrl+,"},
        {[&context, tabs = std::move(tabs)] {
            context.stage.open(new SettingsPage(context, tabs()));
        }});
    commands.add(
        {command::continueGame, QT_TRANSLATE_NOOP("Commands", "&Continue a game"), Menu::Game, 30},
        {[&context] { continueOrChoose(context); }});
    commands.add({command::scores, QT_TRANSLATE_NOOP("Commands", "&Scores"), Menu::Game, 30,
                  "Ctrl+H", icons::trophy},
                 opener<ScoresPage>(context));
    commands.add(
        {command::statistics, QT_TRANSLATE_NOOP("Commands", "S&tatistics"), Menu::Game, 30},
        opener<StatisticsPage>(context));
    commands.add({command::history, QT_TRANSLATE_NOOP("Commands", "Histor&y"), Menu::Game, 30,
                  "Ctrl+Shift+H"},
                 opener<HistoryPage>(context));
    commands.add(
        {"game.customSize", QT_TRANSLATE_NOOP("Commands", "Custom si&ze…"), Menu::Level, 1},
        {[&context] { askForCustomSize(context, lastGame(context.preferences)); },
         [&context] { return catalog::infoOf(lastGame(context.preferences)).hasCustomSizes; }});
    commands.add({command::howToPlay, QT_TRANSLATE_NOOP("Commands", "&How to play"), Menu::Help, 0,
                  "F1", icons::help},
                 opener<HelpPage>(context));
    commands.add({"help.about", QT_TRANSLATE_NOOP("Commands", "&About Flag Day"), Menu::Help, 0},
                 opener<AboutPage>(context));
}

} // namespace flagday::ui
