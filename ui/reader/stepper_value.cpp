#include "ui/reader/stepper_value.h"

namespace flagday::ui {

StepperValue::StepperValue(Stepper* stepper) : QAccessibleWidget(stepper, QAccessible::SpinBox) {}

void* StepperValue::interface_cast(QAccessible::InterfaceType type) {
    if (type == QAccessible::TextInterface) {
        return static_cast<QAccessibleTextInterface*>(this);
    }
    return type == QAccessible::ValueInterface ? static_cast<QAccessibleValueInterface*>(this)
                                               : QAccessibleWidget::interface_cast(type);
}

QString StepperValue::text(QAccessible::Text kind) const {
    if (kind == QAccessible::Name) {
        return stepper().name();
    }
    return kind == QAccessible::Value ? stepper().text() : QAccessibleWidget::text(kind);
}

QString StepperValue::attributes(int /*offset*/, int* start, int* end) const {
    *start = 0;
    *end = characterCount();
    return {};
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
