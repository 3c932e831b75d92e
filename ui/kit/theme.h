#pragma once

#include <QColor>

namespace flagday::ui {

enum class Theme : std::uint8_t { Dark, Light, HighContrast };

/// Text and icons have one colour on every ground of a theme.
struct ThemeColours {
    QColor window;
    QColor well;
    QColor card;
    QColor button;
    QColor hover;
    QColor accent;
    QColor accentHover;

    QColor text;
    QColor quiet;
    QColor gold;
    QColor disabled;

    QColor edge;
    /// Round every control and card, in a theme whose grounds are all alike.
    QColor outline;
    QColor good;
    QColor bad;
};

ThemeColours coloursOf(Theme theme);

/// Gives the application a theme, and text of `scale` times the system's size.
void applyTheme(Theme theme, double scale);

/// The height of a line in the system's font, whatever the scale.
double systemLineHeight();

} // namespace flagday::ui
