#pragma once

#include <QObject>
#include <QPointer>
#include <QWidget>

namespace flagday::ui {

/// Keeps the second half of a double click on a button from whatever has appeared in its place.
class DoubleClicks : public QObject {
public:
    DoubleClicks();

protected:
    bool eventFilter(QObject* receiver, QEvent* event) override;

private:
    bool lastWasOnButton_ = false;
    QPointer<QObject> lastPressed_;
};

} // namespace flagday::ui
