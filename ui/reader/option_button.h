#pragma once

#include <QAccessibleWidget>
#include <QPushButton>

namespace flagday::ui {

/// One of a few buttons of which one is chosen: a tab, a brush or a tool. Qt would call it a check
/// box.
class OptionButton final : public QAccessibleWidget {
public:
    explicit OptionButton(QPushButton* button);

    QAccessible::State state() const override;
    QStringList actionNames() const override;
    void doAction(const QString& name) override;

private:
    QPushButton& button() const { return *static_cast<QPushButton*>(widget()); }
};

} // namespace flagday::ui
