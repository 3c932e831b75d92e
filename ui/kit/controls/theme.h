#pragma once

#include <QColor>
#include <QFont>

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
/// Dark or Light, as the desktop is.
Theme systemTheme();
/// Whether the theme in use has a light ground.
bool hasLightGround();

/// Gives the application a theme, and text of `scale` times the system's size.
void applyTheme(Theme theme, double scale);

/// The length that `ems(1)` has in a font. It follows the size of the letters and not the font's
/// own spacing of lines, which differs by a fifth between common families.
double emOf(const QFont& font);
/// The same for the system's font, whatever the scale.
double systemEm();

} // namespace flagday::ui
