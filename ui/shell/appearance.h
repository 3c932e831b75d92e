#pragma once

#include "ui/kit/preferences.h"

#include <QWidget>

namespace flagday::ui {

/// Keeps the window in the chosen theme and size of text. In a large window, everything grows.
class Appearance : public QObject {
public:
    /// Before the window has any contents, so that they are styled only once.
    Appearance(Preferences& preferences, QWidget& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void apply();

    Preferences& preferences_;
    QWidget& window_;
    std::optional<std::pair<Theme, double>> applied_;
};

} // namespace flagday::ui
