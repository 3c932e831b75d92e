#pragma once

#include "ui/kit/preferences.h"
#include "ui/kit/stage/prompt.h"

class QLineEdit;

namespace flagday::ui {

/// Lets a stick, a switch or a mouse fill in a line edit.
class ScreenKeyboard : public Prompt {
    Q_OBJECT

public:
    /// For a scan, the commonest letters stand where they are reached soonest.
    ScreenKeyboard(QLineEdit* field, bool scanned);

    std::vector<Choice> choices() override;

    /// Keeps what is entered in a field, to be offered again in every field of its kind.
    static void rememberEntries(Preferences& preferences, QLineEdit* field, const QString& kind);

    /// Gives a field a button that calls `open`, unless it has one: a mouse has no other way in.
    static void addOpener(QLineEdit* field, const std::function<void()>& open);

private:
    QWidget* makeKeyRow(const QString& characters);
    QWidget* makeEditingRow();
    void offerEarlier();
    void type(const QString& text);
    void setCapitals(bool capitals);

    QLineEdit* draft_;
    QPushButton* shift_;
    QList<QPushButton*> letters_;
    QStringList earlier_;
    QWidget* offers_ = new QWidget;
    QWidgetList groups_;
    QPushButton* done_ = nullptr;
    QPushButton* cancel_ = nullptr;
};

} // namespace flagday::ui
