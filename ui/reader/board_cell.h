#pragma once

#include "ui/board/view/board_view.h"

#include <QAccessible>
#include <QCoreApplication>
#include <QPointer>

namespace flagday::ui {

/// One cell of a BoardTable. It keeps nothing, and reads the view's picture when it is asked.
class BoardCell final : public QAccessibleInterface,
                        public QAccessibleTableCellInterface,
                        public QAccessibleActionInterface {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::BoardCell)

public:
    BoardCell(BoardView* view, Cell cell) : view_(view), cell_(cell) {}

    void* interface_cast(QAccessible::InterfaceType type) override;
    bool isValid() const override { return view_ && view_->picture().tiles.contains(cell_); }
    QObject* object() const override { return nullptr; }
    QWindow* window() const override { return parent()->window(); }
    /// The role is not Cell, because on every move up or down, Orca would read the whole row.
    QAccessible::Role role() const override { return QAccessible::ListItem; }
    QAccessible::State state() const override;
    QString text(QAccessible::Text kind) const override;
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}
    QRect rect() const override;

    QAccessibleInterface* parent() const override;
    int childCount() const override { return 0; }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }

    QAccessibleInterface* table() const override { return parent(); }
    int rowIndex() const override { return cell_.y; }
    int columnIndex() const override { return cell_.x; }
    int rowExtent() const override { return 1; }
    int columnExtent() const override { return 1; }
    bool isSelected() const override { return false; }
    QList<QAccessibleInterface*> rowHeaderCells() const override { return {}; }
    QList<QAccessibleInterface*> columnHeaderCells() const override { return {}; }

    /// Press does what a left click does, and Toggle what a right click does.
    QStringList actionNames() const override;
    QString localizedActionDescription(const QString& name) const override;
    void doAction(const QString& name) override;
    QStringList keyBindingsForAction(const QString& /*name*/) const override { return {}; }

private:
    QPointer<BoardView> view_;
    Cell cell_;
};

} // namespace flagday::ui
