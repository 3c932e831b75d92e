#include "ui/pages/commands.h"

#include "core/storage/scores/rounds.h"
#include "ui/art/icons.h"
#include "ui/games/picked_deal.h"
#include "ui/pages/about_page.h"
#include "ui/pages/custom_size_prompt.h"
#include "ui/pages/guide_page.h"
#include "ui/pages/help_page.h"
#include "ui/pages/scores/progress_page.h"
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
    const auto continueLatest = [&context] {
        context.navigator.continueRound(context.store.rounds.list(1).at(0).id);
    };
    commands.add({command::continueGame, QT_TRANSLATE_NOOP("Commands", "&Continue the last game"),
                  Menu::Game, 30});
    QObject::connect(
        &context.stage, &Stage::pageAdded, &context.stage, [&context, continueLatest](Page* page) {
            // A game in play asks after every move which commands are ready, and should not wait
            // for the store.
            if (!page->subject().puzzle) {
                page->offer(
                    command::continueGame,
                    {continueLatest, [&context] { return !context.store.rounds.list(1).empty(); }});
            }
        });
    commands.add({command::scores, QT_TRANSLATE_NOOP("Commands", "Progre&ss"), Menu::Game, 30,
                  "Ctrl+H", icons::trophy},
                 opener<ProgressPage>(context));
    commands.add(
        {"game.customSize", QT_TRANSLATE_NOOP("Commands", "Custom si&ze…"), Menu::Level, 1},
        {[&context] { askForCustomSize(context, lastGame(context.preferences)); },
         [&context] { return catalog::infoOf(lastGame(context.preferences)).hasCustomSizes; }});
    commands.add({command::howToPlay, QT_TRANSLATE_NOOP("Commands", "&How to play"), Menu::Help, 0,
                  "F1", icons::help},
                 opener<HelpPage>(context));
    commands.add({"help.guide", QT_TRANSLATE_NOOP("Commands", "&Guide"), Menu::Help, 0},
                 opener<GuidePage>(context));
    commands.add({"help.about", QT_TRANSLATE_NOOP("Commands", "&About Flag Day"), Menu::Help, 0},
                 opener<AboutPage>(context));
}

} // namespace flagday::ui
