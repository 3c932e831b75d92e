#pragma once

#include <QAccessibleWidget>

namespace flagday::ui {

/// A replay's timeline as a screen reader meets it: a slider that counts steps, where the widget's
/// own value is in milliseconds. It reads the widget's properties `step` and `steps`.
class TimelineValue final : public QAccessibleWidget, public QAccessibleValueInterface {
public:
    explicit TimelineValue(QWidget* timeline) : QAccessibleWidget(timeline, QAccessible::Slider) {}

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::ValueInterface ? static_cast<QAccessibleValueInterface*>(this)
                                                   : QAccessibleWidget::interface_cast(type);
    }

    QVariant currentValue() const override { return widget()->property("step"); }
    void setCurrentValue(const QVariant& value) override {
        widget()->setProperty("step", value.toInt());
    }
    QVariant minimumValue() const override { return 0; }
    QVariant maximumValue() const override { return widget()->property("steps"); }
    QVariant minimumStepSize() const override { return 1; }
};

} // namespace flagday::ui
