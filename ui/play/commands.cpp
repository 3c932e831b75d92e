#include "ui/play/commands.h"

#include "ui/art/editor_icons.h"
#include "ui/art/icons.h"
#include "ui/games/picked_deal.h"
#include "ui/kit/controls/widgets.h"
#include "ui/kit/stage/screen_keyboard.h"
#include "ui/play/level_commands.h"
#include "ui/play/live/practice.h"
#include "ui/play/live/start_game.h"
#include "ui/play/replay/replay_tray.h"

#include <QCoreApplication>

namespace flagday::ui {
namespace {

struct PlaySettings {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::PlaySettings)
};

void addStickKeys(CommandTable& commands) {
    const auto add = [&](const char* id, const char* text, const char* keys, Action action) {
        commands.add({.id = id, .text = text, .keys = keys, .action = std::move(action)});
    };
    add(command::upKey, QT_TRANSLATE_NOOP("Commands", "Up"), "Up; W", Step{Direction::Up});
    add(command::downKey, QT_TRANSLATE_NOOP("Commands", "Down"), "Down; S", Step{Direction::Down});
    add(command::leftKey, QT_TRANSLATE_NOOP("Commands", "Left"), "Left; A", Step{Direction::Left});
    add(command::rightKey, QT_TRANSLATE_NOOP("Commands", "Right"), "Right; D",
        Step{Direction::Right});
    add(command::useKey, QT_TRANSLATE_NOOP("Commands", "Dig or choose"), "Return; Enter",
        Act{Verb::Use});
    add(command::markKey, QT_TRANSLATE_NOOP("Commands", "Flag or flip"), "F", Act{Verb::Mark});
    add("key.chord", QT_TRANSLATE_NOOP("Commands", "Dig round a number"), "C", Act{Verb::Chord});
    add(command::holdKey, QT_TRANSLATE_NOOP("Commands", "Joystick button"), "Space",
        Act{Verb::Hold});
    add("key.back", QT_TRANSLATE_NOOP("Commands", "Back"), "Esc", Back{});
}

} // namespace

void addPlayCommands(Context& context) {
    CommandTable& commands = context.commands;
    addStickKeys(commands);
    commands.add({command::newGame, QT_TRANSLATE_NOOP("Commands", "&New game"), Menu::Game, 10,
                  "Ctrl+N; F2", icons::plus},
                 {[&context] {
                     Preferences& preferences = context.preferences;
                     startDeal(context, PickedDeal(preferences, lastGame(preferences)).request());
                 }});
    commands.add({command::restart, QT_TRANSLATE_NOOP("Commands", "&Restart this board"),
                  Menu::Game, 10, "Ctrl+R; F5", icons::restart});
    commands.add({command::pause, QT_TRANSLATE_NOOP("Commands", "&Pause"), Menu::Game, 10,
                  "P; Pause", icons::pause});
    commands.add({giveUpCommand, QT_TRANSLATE_NOOP("Commands", "&Give up…"), Menu::Game, 10});
    commands.add(
        {command::nextBoard, QT_TRANSLATE_NOOP("Commands", "Ne&xt board"), Menu::Game, 10});
    commands.add({command::review, QT_TRANSLATE_NOOP("Commands", "Review"), Menu::Game, 10});
    addLevelCommands(context);
    addReviewCommands(commands);
    commands.add(
        {command::flagMode, QT_TRANSLATE_NOOP("Commands", "&Flag mode"), Menu::Game, 20, "G"});
    commands.add({command::pencil, QT_TRANSLATE_NOOP("Commands", "Pencil"), Menu::Game, 20, "Q",
                  editor_icons::pencil});
    commands.add({command::rubOut, QT_TRANSLATE_NOOP("Commands", "Rub out the pencil marks"),
                  Menu::Game, 20, "Shift+Q"});
    commands.add(
        {command::practise, QT_TRANSLATE_NOOP("Commands", "Practise my mistakes"), Menu::Game, 30},
        {[&context] { startPractice(context); }});
    commands.add({command::flip, QT_TRANSLATE_NOOP("Commands", "&Flip"), Menu::Game, 20, ""});
    commands.add(
        {command::hint, QT_TRANSLATE_NOOP("Commands", "&Hint"), Menu::Game, 20, "H", icons::bulb});
    commands.add({command::odds, QT_TRANSLATE_NOOP("Commands", "Show the &odds"), Menu::Game, 20,
                  "O", icons::percent});
    commands.add({command::showMe, QT_TRANSLATE_NOOP("Commands", "Show &me the way"), Menu::Game,
                  20, "Shift+H"});
    commands.add({command::nextNumber, QT_TRANSLATE_NOOP("Commands", "Next unfinished number"),
                  Menu::Game, 20, "J"});
    commands.add(
        {command::compare, QT_TRANSLATE_NOOP("Commands", "Compare &with par"), Menu::Game, 25, ""});
    commands.addRepeating({command::undo, QT_TRANSLATE_NOOP("Commands", "&Undo"), Menu::Edit, 10,
                           "Ctrl+Z", icons::undo});
    commands.addRepeating({command::redo, QT_TRANSLATE_NOOP("Commands", "&Redo"), Menu::Edit, 10,
                           "Ctrl+Shift+Z; Ctrl+Y", icons::redo});
}

QLineEdit* makePlayerNameField(Preferences& preferences) {
    constexpr int longestName = 24;
    auto* field = new QLineEdit(preferences.value(setting::playerName).toString());
    field->setObjectName("name");
    field->setAccessibleName(PlaySettings::tr("Your name"));
    field->setPlaceholderText(field->accessibleName());
    field->setMaxLength(longestName);
    ScreenKeyboard::rememberEntries(preferences, field, "names");
    QObject::connect(field, &QLineEdit::textEdited, &preferences,
                     [&preferences](const QString& text) {
                         preferences.setValue(setting::playerName, text.simplified());
                     });
    return field;
}

SettingsSection playSettings() {
    return {PlaySettings::tr("Play"), [](SettingRows& rows) {
                rows.column()->addLayout(makeLabelled(PlaySettings::tr("Your name"),
                                                      makePlayerNameField(rows.preferences())));
                rows.toggle(PlaySettings::tr("Ask before a new game replaces one in progress"),
                            setting::askBeforeAbandoning);
                rows.toggle(PlaySettings::tr("Marking a flag again leaves a question mark"),
                            setting::questionMarks);
                rows.toggle(
                    PlaySettings::tr(
                        "Choosing a number flags the tiles round it that must be mines (assisted)"),
                    setting::numberFlags);
                rows.note(
                    PlaySettings::tr("Undo, hints and odds are always there, but a race that uses "
                                     "them is no high score. In a puzzle, undo is free."));
            }};
}

SettingsSection mouseSettings() {
    return {PlaySettings::tr("Mouse and touch"), [](SettingRows& rows) {
                rows.toggle(PlaySettings::tr("A long click flags, as a long touch does"),
                            setting::longPressFlags);
                rows.toggle(PlaySettings::tr("Swap the buttons: left flags, right digs"),
                            setting::swapButtons);
                rows.toggle(PlaySettings::tr("A click on a number digs round it"),
                            setting::numberChords);
                rows.toggle(PlaySettings::tr("Hide the cursor's frame while the mouse is in use"),
                            setting::hideFrame);
            }};
}

} // namespace flagday::ui
