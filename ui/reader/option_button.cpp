#include "ui/reader/option_button.h"

#include "ui/kit/controls/widgets.h"

namespace flagday::ui {

OptionButton::OptionButton(QPushButton* button)
    : QAccessibleWidget(button, button->property(optionKind) == static_cast<int>(Option::Tab)
                                    ? QAccessible::PageTab
                                    : QAccessible::RadioButton) {}

QAccessible::State OptionButton::state() const {
    QAccessible::State state = QAccessibleWidget::state();
    state.checkable = role() == QAccessible::RadioButton;
    state.selectable = role() == QAccessible::PageTab;
    state.checked = state.checkable && button().isChecked();
    state.selected = state.selectable && button().isChecked();
    return state;
}

QStringList OptionButton::actionNames() const {
    return QStringList(pressAction()) + QAccessibleWidget::actionNames();
}

void OptionButton::doAction(const QString& name) {
    name == pressAction() ? button().click() : QAccessibleWidget::doAction(name);
}

} // namespace flagday::ui
