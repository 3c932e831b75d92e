#include "ui/dwell/dwell_target.h"

#include "ui/board/board_panel.h"
#include "ui/kit/stage/control_tree.h"

#include <QAbstractButton>
#include <QLineEdit>

namespace flagday::ui {
namespace {

std::optional<DwellTarget> cellTarget(const BoardPanel& board, const std::vector<Choice>& stops,
                                      QPoint point) {
    const auto isUnder = [&](Cell cell) { return board.rectOf(cell).contains(point); };
    for (const Choice& stop : stops) {
        if (!std::ranges::any_of(stop.cells, isUnder)) {
            continue;
        }
        if (stop.action) {
            const QRect rect = board.rectOf(stop.cells.front()).toRect();
            return DwellTarget{rect.translated(board.mapTo(board.window(), QPoint())),
                               *stop.action};
        }
        return cellTarget(board, stop.children, point);
    }
    return std::nullopt;
}

} // namespace

std::optional<DwellTarget> targetAt(Stage& stage, const std::vector<Choice>& offered,
                                    QPoint point) {
    const QWidget* window = stage.window();
    for (QWidget* widget = window->childAt(point); widget != nullptr && widget->isEnabled();
         widget = widget->parentWidget()) {
        const auto* button = qobject_cast<QAbstractButton*>(widget);
        if (button != nullptr || qobject_cast<QLineEdit*>(widget) != nullptr) {
            // What floats or closes a pane would leave it where dwell cannot reach.
            return widget->inherits("QDockWidgetTitleButton")
                       ? std::nullopt
                       : std::optional(
                             DwellTarget{{widget->mapTo(window, QPoint()), widget->size()},
                                         Press{controlId(widget)},
                                         button != nullptr && button->autoRepeat()});
        }
        if (const auto* board = qobject_cast<BoardPanel*>(widget)) {
            const QPoint onBoard = board->mapFrom(window, point);
            return board->view().viewport()->geometry().contains(onBoard)
                       ? cellTarget(*board, offered, onBoard)
                       : std::nullopt;
        }
    }
    return std::nullopt;
}

} // namespace flagday::ui
