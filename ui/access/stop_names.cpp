#include "ui/access/stop_names.h"

#include "ui/wording/cells.h"

#include <QCoreApplication>

namespace flagday::ui {
namespace {

struct StopNames {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::StopNames)
};

QString wayName(Direction direction) {
    switch (direction) {
    case Direction::Up: return StopNames::tr("Up: %1");
    case Direction::Down: return StopNames::tr("Down: %1");
    case Direction::Left: return StopNames::tr("Left: %1");
    case Direction::Right: return StopNames::tr("Right: %1");
    }
    return {};
}

QString cellsName(const BoardView& view, const Choice& stop) {
    const Cell first = stop.cells.front();
    const Cell last = stop.cells.back();
    switch (stop.kind) {
    case Choice::Kind::Board:
        return StopNames::tr("Rows %1 to %2").arg(first.y + 1).arg(last.y + 1);
    case Choice::Kind::Row:
        return StopNames::tr("Row %1, columns %2 to %3")
            .arg(first.y + 1)
            .arg(first.x + 1)
            .arg(last.x + 1);
    case Choice::Kind::Nearby:
        return StopNames::tr("%n nearby tile(s)", nullptr, static_cast<int>(stop.cells.size()));
    default: break;
    }
    const Step* step = stop.action ? std::get_if<Step>(&*stop.action) : nullptr;
    return step != nullptr
               ? wayName(step->direction).arg(wording::cellContent(view.picture(), first))
               : view.nameOf(first);
}

} // namespace

BoardPanel* boardOn(const Stage& stage) {
    return stage.surface() == stage.page() ? stage.page()->boardPanel() : nullptr;
}

QString stopName(const Stage& stage, const Choice& stop) {
    if (stop.kind == Choice::Kind::Back) {
        return StopNames::tr("Back out");
    }
    const BoardPanel* board = boardOn(stage);
    if (!stop.name.empty() || stop.cells.empty() || board == nullptr) {
        return QString::fromStdString(stop.name);
    }
    return cellsName(board->view(), stop);
}

} // namespace flagday::ui
