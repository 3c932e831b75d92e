#include "ui/reader/board_cell.h"

#include "ui/reader/reading_place.h"
#include "ui/wording/cells.h"

namespace flagday::ui {

void* BoardCell::interface_cast(QAccessible::InterfaceType type) {
    if (type == QAccessible::TableCellInterface) {
        return static_cast<QAccessibleTableCellInterface*>(this);
    }
    return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this)
                                                : nullptr;
}

QAccessible::State BoardCell::state() const {
    QAccessible::State state;
    state.invalid = !isValid();
    if (isValid()) {
        state.focusable = true;
        state.focused = view_->hasFocus() && ReadingPlace::of(*view_).cell() == cell_;
        state.disabled = !view_->isEnabled();
        state.invisible = !view_->isVisible();
        state.offscreen = !view_->rectOf(cell_).intersects(view_->viewport()->rect());
    }
    return state;
}

QString BoardCell::text(QAccessible::Text kind) const {
    if (!isValid()) {
        return {};
    }
    switch (kind) {
    case QAccessible::Name: return view_->nameOf(cell_);
    case QAccessible::Description: return wording::surroundings(view_->picture(), cell_);
    default: return {};
    }
}

QRect BoardCell::rect() const {
    return isValid()
               ? view_->rectOf(cell_).toRect().translated(view_->viewport()->mapToGlobal(QPoint()))
               : QRect();
}

QAccessibleInterface* BoardCell::parent() const {
    return QAccessible::queryAccessibleInterface(view_);
}

QStringList BoardCell::actionNames() const {
    return {pressAction(), toggleAction(), setFocusAction()};
}

QString BoardCell::localizedActionDescription(const QString& name) const {
    if (name == setFocusAction()) {
        return tr("Moves the cursor here");
    }
    return name == pressAction() ? tr("Digs, steps or paints here") : tr("Flags, flips or erases");
}

void BoardCell::doAction(const QString& name) {
    // Under a prompt the view is disabled, and the action would go to the prompt.
    if (!isValid() || !view_->isEnabled()) {
        return;
    }
    if (name == pressAction()) {
        emit view_->acted(Act{Verb::Use, cell_});
    } else if (name == toggleAction()) {
        emit view_->acted(Act{Verb::Mark, cell_});
    } else if (name == setFocusAction()) {
        view_->setFocus();
        emit view_->acted(PointAt{cell_});
    }
}

} // namespace flagday::ui
