#pragma once

#include "ui/board/view/board_view.h"

#include <QAccessibleWidget>

namespace flagday::ui {

/// A board view as a screen reader meets it: a table of named cells, with the focus on the one
/// under the cursor. A cell is made only when it is asked for.
class BoardTable final : public QAccessibleWidget, public QAccessibleTableInterface {
public:
    explicit BoardTable(BoardView* view);
    ~BoardTable() override;

    void* interface_cast(QAccessible::InterfaceType type) override;
    int childCount() const override { return size().area(); }
    QAccessibleInterface* child(int index) const override;
    int indexOfChild(const QAccessibleInterface* child) const override;
    QAccessibleInterface* childAt(int x, int y) const override;
    QAccessibleInterface* focusChild() const override;

    int rowCount() const override { return size().height; }
    int columnCount() const override { return size().width; }
    QAccessibleInterface* cellAt(int row, int column) const override;
    QString rowDescription(int row) const override;
    QString columnDescription(int column) const override;

    // A board has no caption, and nothing on it is ever selected.
    QAccessibleInterface* caption() const override { return nullptr; }
    QAccessibleInterface* summary() const override { return nullptr; }
    int selectedCellCount() const override { return 0; }
    int selectedRowCount() const override { return 0; }
    int selectedColumnCount() const override { return 0; }
    QList<QAccessibleInterface*> selectedCells() const override { return {}; }
    QList<int> selectedRows() const override { return {}; }
    QList<int> selectedColumns() const override { return {}; }
    bool isRowSelected(int /*row*/) const override { return false; }
    bool isColumnSelected(int /*column*/) const override { return false; }
    bool selectRow(int /*row*/) override { return false; }
    bool selectColumn(int /*column*/) override { return false; }
    bool unselectRow(int /*row*/) override { return false; }
    bool unselectColumn(int /*column*/) override { return false; }
    void modelChange(QAccessibleTableModelChangeEvent* /*event*/) override {}

private:
    BoardView& view() const { return *static_cast<BoardView*>(widget()); }
    Size size() const { return view().picture().tiles.size(); }
    void reportCursor();
    Cell place() const;

    mutable std::map<Cell, QAccessible::Id> cells_;
    /// The focused cell that the reader was last told of, and its name then.
    std::optional<Cell> reportedCell_;
    QString reportedName_;
    /// Ends the connections when the table goes.
    QObject listener_;
};

} // namespace flagday::ui
