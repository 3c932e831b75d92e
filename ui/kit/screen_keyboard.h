#pragma once

#include "ui/kit/prompt.h"

class QLineEdit;

namespace flagday::ui {

/// Lets a stick, a switch or a mouse fill in a line edit.
class ScreenKeyboard : public Prompt {
    Q_OBJECT

public:
    explicit ScreenKeyboard(QLineEdit* field);

    /// Gives a field a button that calls `open`, unless it has one: a mouse has no other way in.
    static void addOpener(QLineEdit* field, const std::function<void()>& open);

private:
    QWidget* makeKeyRow(const QString& characters);
    void type(const QString& text);
    void setCapitals(bool capitals);

    QLineEdit* draft_;
    QPushButton* shift_;
    QList<QPushButton*> letters_;
};

} // namespace flagday::ui
