#include "core/input/cell_choices.h"
#include "ui/editor/commands.h"
#include "ui/editor/editor_page.h"
#include "ui/kit/commands/command_ids.h"
#include "ui/kit/stage/control_tree.h"

#include <QLineEdit>

namespace flagday::ui {
namespace {

/// The cell that goes on in the direction of the drawing, then the others round its end.
std::vector<Choice> stopsOnFrom(const DrawingInput& drawing, Size size) {
    const auto [last, before] = drawing.lastEnds();
    if (!last || !size.contains(*last)) {
        return {};
    }
    const Neighbours around(*last, size);
    std::vector<Cell> cells(around.begin(), around.end());
    const bool joined = before && std::ranges::count(cells, *before) > 0;
    const Cell heading = joined ? Cell{last->x - before->x, last->y - before->y} : Cell{1, 0};
    std::ranges::stable_sort(cells, {}, [end = *last, heading](Cell cell) {
        const Cell way{cell.x - end.x, cell.y - end.y};
        return std::tuple(way != heading, way == Cell{-heading.x, -heading.y},
                          way.x != 0 && way.y != 0, way.x + way.y < 0);
    });
    std::vector<Choice> stops = cellChoices(std::span(cells).first(1), Verb::Use);
    stops.push_back(
        groupOfCells(Choice::Kind::Nearby, cellChoices(std::span(cells).subspan(1), Verb::Use)));
    return stops;
}

} // namespace

std::vector<Choice> EditorPage::choices() {
    if (proposing_) {
        return controlChoices(verdict_);
    }
    std::vector<Choice> rows = gridChoices(design_.draft().size());
    if (drawing_.drawing()) {
        rows.push_back(actionChoice(tr("Cancel the stroke"), Back{}));
        return rows;
    }
    std::vector<Choice> stops = stopsOnFrom(drawing_, design_.draft().size());
    stops.push_back(groupOfCells(Choice::Kind::Board, std::move(rows)));
    stops.back().name = tr("Draw on the board").toStdString();
    if (design_.editor().canUndo()) {
        stops.push_back(actionChoice(tr("Undo"), Command{command::undo}));
    }
    if (design_.editor().isModified()) {
        stops.push_back(actionChoice(tr("Save"), Command{command::saveDesign}));
    }
    if (design_.draft().title.empty()) {
        std::ranges::move(choicesOf(names_->findChild<QLineEdit*>()), std::back_inserter(stops));
    }
    // The bar at the top is wanted once, and the tools again and again.
    for (QWidget* part : QWidgetList{tools_, verdict_, names_}) {
        std::ranges::move(choicesOf(part), std::back_inserter(stops));
    }
    addScrollStop(stops);
    return stops;
}

} // namespace flagday::ui
