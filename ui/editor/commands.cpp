#include "ui/editor/commands.h"

#include "ui/editor/editor_icons.h"
#include "ui/editor/open_editor.h"
#include "ui/play/play_page.h"

#include <QCoreApplication>

namespace flagday::ui {
namespace {

struct EditCommand {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::EditCommand)
};

void editBoardOf(Context& context, const Match& match) {
    if (match.terms().origin == Origin::TestPlay) {
        context.stage.back();
        return;
    }
    const auto edit = [&context, puzzle = match.puzzle()] { editPuzzle(context, puzzle); };
    if (match.round().outcome() != Outcome::Open || match.round().assisted()) {
        edit();
        return;
    }
    auto* prompt = new Prompt(
        EditCommand::tr("Edit this board?"),
        EditCommand::tr("The editor shows the whole board, so this game will count as assisted."));
    prompt->setObjectName("editAssists");
    prompt->addAnswer(EditCommand::tr("Edit"), edit);
    prompt->addAnswer(EditCommand::tr("Keep playing"));
    context.stage.ask(prompt);
}

void offerEditing(Context& context) {
    if (auto* page = qobject_cast<PlayPage*>(context.stage.page())) {
        page->offer(command::editBoard, {[&context, page] { editBoardOf(context, page->match()); },
                                         [page] { return !page->match().dealPending(); }});
    }
}

} // namespace

void addEditorCommands(Context& context) {
    context.commands.add({command::design, QT_TRANSLATE_NOOP("Commands", "&Design a board…"),
                          Menu::File, 10, "Ctrl+D"},
                         {[&context] { designNew(context); }});
    for (CommandSpec spec : std::initializer_list<CommandSpec>{
             {command::saveDesign, QT_TRANSLATE_NOOP("Commands", "&Save"), Menu::File, 20,
              "Ctrl+S"},
             {command::saveDesignAs, QT_TRANSLATE_NOOP("Commands", "Save &as…"), Menu::File, 20,
              "Ctrl+Shift+S"},
             {command::testPlay, QT_TRANSLATE_NOOP("Commands", "T&est play"), Menu::Game, 20,
              "Ctrl+T"},
             {command::playOnAtari, QT_TRANSLATE_NOOP("Commands", "Try on &Atari"), Menu::Game, 20,
              "Ctrl+Shift+T"},
             {command::cutCells, QT_TRANSLATE_NOOP("Commands", "Cu&t"), Menu::Edit, 20, "Ctrl+X"},
             {command::copyCells, QT_TRANSLATE_NOOP("Commands", "&Copy"), Menu::Edit, 20, "Ctrl+C"},
             {command::eraseCells, QT_TRANSLATE_NOOP("Commands", "&Erase"), Menu::Edit, 20, "Del"},
             {command::selectCells, QT_TRANSLATE_NOOP("Commands", "Select &all or none"),
              Menu::Edit, 20, "Ctrl+A"},
             {command::toolsOrBoard, QT_TRANSLATE_NOOP("Commands", "Tools or &board"), Menu::Edit,
              30, "T"},
             {command::editBoard, QT_TRANSLATE_NOOP("Commands", "&Edit this board"), Menu::Edit, 30,
              "Ctrl+E", editor_icons::pencil}}) {
        spec.shown = CommandSpec::Shown::WhenOffered;
        context.commands.add(spec);
    }
    QObject::connect(&context.stage, &Stage::surfaceChanged, &context.stage,
                     [&context] { offerEditing(context); });
}

} // namespace flagday::ui
