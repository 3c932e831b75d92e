#pragma once

#include "ui/kit/stepper.h"

#include <QAccessibleWidget>

namespace flagday::ui {

/// A stepper as a screen reader meets it: a spin box. Its name includes the value in words, which
/// AT-SPI's numeric value could not carry.
class StepperValue final : public QAccessibleWidget, public QAccessibleValueInterface {
public:
    explicit StepperValue(Stepper* stepper);

    void* interface_cast(QAccessible::InterfaceType type) override;
    QString text(QAccessible::Text kind) const override;

    QVariant currentValue() const override { return stepper().value(); }
    void setCurrentValue(const QVariant& value) override;
    QVariant minimumValue() const override { return stepper().least(); }
    QVariant maximumValue() const override { return stepper().most(); }
    QVariant minimumStepSize() const override { return 1; }

    QStringList actionNames() const override;
    void doAction(const QString& name) override;

private:
    Stepper& stepper() const { return *static_cast<Stepper*>(widget()); }
};

} // namespace flagday::ui
