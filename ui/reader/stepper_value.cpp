#include "ui/reader/stepper_value.h"

namespace flagday::ui {

StepperValue::StepperValue(Stepper* stepper) : QAccessibleWidget(stepper, QAccessible::SpinBox) {}

void* StepperValue::interface_cast(QAccessible::InterfaceType type) {
    return type == QAccessible::ValueInterface ? static_cast<QAccessibleValueInterface*>(this)
                                               : QAccessibleWidget::interface_cast(type);
}

QString StepperValue::text(QAccessible::Text kind) const {
    return kind == QAccessible::Value ? stepper().text() : QAccessibleWidget::text(kind);
}

void StepperValue::setCurrentValue(const QVariant& value) {
    if (stepper().isEnabled()) {
        stepper().setValue(value.toInt());
    }
}

QStringList StepperValue::actionNames() const {
    return QStringList{increaseAction(), decreaseAction()} + QAccessibleWidget::actionNames();
}

void StepperValue::doAction(const QString& name) {
    if (name != increaseAction() && name != decreaseAction()) {
        QAccessibleWidget::doAction(name);
    } else if (stepper().isEnabled()) {
        stepper().step(name == increaseAction() ? 1 : -1);
    }
}

} // namespace flagday::ui
