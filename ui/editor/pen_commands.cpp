#include "ui/editor/pen_commands.h"

#include "core/catalog/drafts.h"
#include "ui/kit/stage/page_events.h"
#include "ui/wording/verdicts.h"

namespace flagday::ui {
namespace {

struct PenKey {
    const char* id;
    const char* text;
    const char* key;
};

/// In the order of edit::Tool.
constexpr std::array toolKeys{
    PenKey{"pen.pencil", QT_TRANSLATE_NOOP("Commands", "Pencil"), "E"},
    PenKey{"pen.line", QT_TRANSLATE_NOOP("Commands", "Line"), "L"},
    PenKey{"pen.rectangle", QT_TRANSLATE_NOOP("Commands", "Rectangle"), "R"},
    PenKey{"pen.filledRectangle", QT_TRANSLATE_NOOP("Commands", "Filled rectangle"), "Shift+R"},
    PenKey{"pen.fill", QT_TRANSLATE_NOOP("Commands", "Fill"), "K"},
    PenKey{"pen.select", QT_TRANSLATE_NOOP("Commands", "Select"), "X"},
    PenKey{"pen.move", QT_TRANSLATE_NOOP("Commands", "Move or shift"), "V"},
};

} // namespace

const char* commandOf(edit::Tool tool) {
    return toolKeys.at(static_cast<std::size_t>(tool)).id;
}

void addPenCommands(CommandTable& commands) {
    const auto add = [&](PenKey pen) {
        commands.add(
            {.id = pen.id, .text = pen.text, .menu = Menu::Tools, .section = 40, .keys = pen.key});
    };
    add({nextBrushCommand, QT_TRANSLATE_NOOP("Commands", "Next brush"), "B"});
    std::ranges::for_each(toolKeys, add);
}

void offerPenCommands(Context& context, Page& page, DrawingInput& drawing, GameId game,
                      const std::function<void()>& chosen) {
    for (std::size_t index = 0; index < toolKeys.size(); ++index) {
        const auto tool = static_cast<edit::Tool>(index);
        page.offer(commandOf(tool), {[=, &context, &drawing] {
                       drawing.setPen({tool, drawing.pen().brush, drawing.pen().symmetry});
                       chosen();
                       emit context.events.announced(
                           CommandTable::textOf(context.commands.find(commandOf(tool))->spec));
                   }});
    }
    page.offer(nextBrushCommand, {[=, &context, &drawing] {
                   const std::vector<catalog::BrushInfo> brushes = catalog::kitOf(game).brushes;
                   const auto index =
                       std::ranges::find(brushes, drawing.pen().brush, &catalog::BrushInfo::brush) -
                       brushes.begin();
                   drawing.takeBrush(brushes[(index + 1) % brushes.size()].brush);
                   chosen();
                   emit context.events.announced(wording::nameOf(game, drawing.pen().brush));
               }});
}

} // namespace flagday::ui
