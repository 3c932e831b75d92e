#pragma once

#include "ui/kit/controls/stepper.h"

#include <QAccessibleWidget>

namespace flagday::ui {

/// A stepper as a screen reader meets it: a spin box. Its text is the value in words, which readers
/// prefer to the number.
class StepperValue final : public QAccessibleWidget,
                           public QAccessibleValueInterface,
                           public QAccessibleTextInterface {
public:
    explicit StepperValue(Stepper* stepper);

    void* interface_cast(QAccessible::InterfaceType type) override;
    QString text(QAccessible::Text kind) const override;

    QVariant currentValue() const override { return stepper().value(); }
    void setCurrentValue(const QVariant& value) override;
    QVariant minimumValue() const override { return stepper().least(); }
    QVariant maximumValue() const override { return stepper().most(); }
    QVariant minimumStepSize() const override { return 1; }

    QString text(int start, int end) const override {
        return stepper().text().mid(start, end - start);
    }
    int characterCount() const override { return static_cast<int>(stepper().text().size()); }
    QRect characterRect(int /*offset*/) const override { return rect(); }
    // It has no caret, selection or formatting.
    int offsetAtPoint(const QPoint& /*point*/) const override { return -1; }
    int cursorPosition() const override { return 0; }
    void setCursorPosition(int /*position*/) override {}
    int selectionCount() const override { return 0; }
    void selection(int /*index*/, int* start, int* end) const override { *start = *end = 0; }
    void addSelection(int /*start*/, int /*end*/) override {}
    void removeSelection(int /*index*/) override {}
    void setSelection(int /*index*/, int /*start*/, int /*end*/) override {}
    void scrollToSubstring(int /*start*/, int /*end*/) override {}
    QString attributes(int offset, int* start, int* end) const override;

    QStringList actionNames() const override;
    void doAction(const QString& name) override;

private:
    Stepper& stepper() const { return *static_cast<Stepper*>(widget()); }
};

} // namespace flagday::ui
