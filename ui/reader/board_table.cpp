#include "ui/reader/board_table.h"

#include "ui/reader/board_cell.h"
#include "ui/reader/reading_place.h"
#include "ui/wording/cells.h"

#include <QApplication>

namespace flagday::ui {

BoardTable::BoardTable(BoardView* view) : QAccessibleWidget(view, QAccessible::Table) {
    QObject::connect(view, &BoardView::pictureChanged, &listener_, [this] { reportCursor(); });
    // Queued, because the view may still be in the making.
    QMetaObject::invokeMethod(
        &listener_,
        [this] {
            QObject::connect(&ReadingPlace::of(this->view()), &ReadingPlace::moved, &listener_,
                             [this] { reportCursor(); });
        },
        Qt::QueuedConnection);
    // Queued, to come after Qt's own report that the whole table has the focus.
    QObject::connect(
        qApp, &QApplication::focusChanged, &listener_,
        [this] {
            reportedCell_.reset();
            reportCursor();
        },
        Qt::QueuedConnection);
}

BoardTable::~BoardTable() {
    for (const auto& [cell, id] : cells_) {
        QAccessible::deleteAccessibleInterface(id);
    }
}

void* BoardTable::interface_cast(QAccessible::InterfaceType type) {
    return type == QAccessible::TableInterface ? static_cast<QAccessibleTableInterface*>(this)
                                               : QAccessibleWidget::interface_cast(type);
}

QAccessibleInterface* BoardTable::child(int index) const {
    if (index < 0 || index >= childCount()) {
        return nullptr;
    }
    const Cell cell = size().cellAt(index);
    return cellAt(cell.y, cell.x);
}

int BoardTable::indexOfChild(const QAccessibleInterface* child) const {
    const auto* cell = dynamic_cast<const BoardCell*>(child);
    return cell != nullptr && cell->isValid() && cell->parent() == this
               ? size().indexOf({cell->columnIndex(), cell->rowIndex()})
               : -1;
}

QAccessibleInterface* BoardTable::childAt(int x, int y) const {
    const auto cell = view().cellAt(view().viewport()->mapFromGlobal(QPointF(x, y)));
    return cell ? cellAt(cell->y, cell->x) : nullptr;
}

QAccessibleInterface* BoardTable::focusChild() const {
    const Cell cursor = place();
    return view().hasFocus() ? cellAt(cursor.y, cursor.x) : nullptr;
}

QAccessibleInterface* BoardTable::cellAt(int row, int column) const {
    const Cell cell{column, row};
    if (!size().contains(cell)) {
        return nullptr;
    }
    QAccessible::Id& id = cells_[cell];
    if (id == 0) {
        id = QAccessible::registerAccessibleInterface(new BoardCell(&view(), cell));
    }
    return QAccessible::accessibleInterface(id);
}

QString BoardTable::rowDescription(int row) const {
    return wording::rowName(row);
}

QString BoardTable::columnDescription(int column) const {
    return wording::columnName(column);
}

Cell BoardTable::place() const {
    return ReadingPlace::of(view()).cell();
}

/// Only the cursor's cell is reported: a flood of 65,000 events would tell nobody anything.
void BoardTable::reportCursor() {
    // Under an open menu the board keeps the focus and is veiled. Reporting that would take the
    // reader out of the menu.
    const bool heard = QAccessible::isActive() && QApplication::activePopupWidget() == nullptr &&
                       view().picture().header.status != Status::Paused;
    QAccessibleInterface* focused = heard ? focusChild() : nullptr;
    if (focused == nullptr) {
        return;
    }
    const Cell cursor = place();
    const QString name = focused->text(QAccessible::Name);
    const bool moved = std::exchange(reportedCell_, cursor) != cursor;
    const bool renamed = std::exchange(reportedName_, name) != name;
    if (moved || renamed) {
        QAccessibleEvent event(focused, moved ? QAccessible::Focus : QAccessible::NameChanged);
        QAccessible::updateAccessibility(&event);
    }
}

} // namespace flagday::ui
