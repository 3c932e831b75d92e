#pragma once

#include <QPointer>
#include <QWidget>

class QHBoxLayout;
class QVBoxLayout;

namespace flagday::ui {

/// What a board page shows in one phase: the buttons under the board, which are this widget, and
/// the words above it. The page shows the two apart, and they are deleted together.
class Tray : public QWidget {
    Q_OBJECT

public:
    Tray();
    ~Tray() override;

    QWidget* message() const { return message_; }
    QVBoxLayout* words() const { return words_; }
    /// Adds a control at the right of the centred row.
    template <class Control> Control* add(Control* control) {
        insert(control);
        return control;
    }

private:
    void insert(QWidget* control);

    QPointer<QWidget> message_;
    QVBoxLayout* words_;
    QHBoxLayout* buttons_;
};

} // namespace flagday::ui
