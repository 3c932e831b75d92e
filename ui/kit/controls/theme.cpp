#include "ui/kit/controls/theme.h"

#include "ui/kit/controls/widgets.h"

#include <QApplication>
#include <QFile>
#include <QRegularExpression>
#include <QStyleHints>

namespace flagday::ui {

namespace {

/// As it was before any theme.
const QFont& systemFont() {
    static const QFont font = QApplication::font();
    return font;
}

QPalette paletteOf(const ThemeColours& colours) {
    QPalette palette(colours.button, colours.window);
    palette.setColor(QPalette::Base, colours.well);
    palette.setColor(QPalette::AlternateBase, colours.card);
    palette.setColor(QPalette::ToolTipBase, colours.button);
    palette.setColor(QPalette::Light, colours.edge);
    palette.setColor(QPalette::PlaceholderText, colours.quiet);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::Link, colours.gold);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                            QPalette::ToolTipText, QPalette::HighlightedText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.disabled);
    }
    return palette;
}

QString styleSheetOf(const ThemeColours& colours) {
    QFile file(":/theme.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    for (const auto& [name, colour] : {std::pair("@accentHover", colours.accentHover),
                                       {"@accent", colours.accent},
                                       {"@well", colours.well},
                                       {"@card", colours.card},
                                       {"@button", colours.button},
                                       {"@hover", colours.hover},
                                       {"@text", colours.text},
                                       {"@quiet", colours.quiet},
                                       {"@gold", colours.gold},
                                       {"@disabled", colours.disabled},
                                       {"@edge", colours.edge},
                                       {"@outline", colours.outline},
                                       {"@good", colours.good},
                                       {"@bad", colours.bad}}) {
        sheet.replace(name, colour.name(QColor::HexArgb));
    }
    const QRegularExpression length(R"(([0-9.]+)(em|times))");
    for (auto found = length.match(sheet); found.hasMatch();
         found = length.match(sheet, found.capturedStart())) {
        const double count = found.captured(1).toDouble();
        sheet.replace(found.capturedStart(), found.capturedLength(),
                      found.captured(2) == "em"
                          ? QString("%1px").arg(ems(count))
                          : QString("%1pt").arg(count * QApplication::font().pointSizeF()));
    }
    return sheet;
}

} // namespace

ThemeColours coloursOf(Theme theme) {
    if (theme == Theme::Light) {
        return {.window = 0xe9e6de,
                .well = 0xdcd8cd,
                .card = 0xfbfaf6,
                .button = 0xd3d8e4,
                .hover = 0xbfc7da,
                .accent = 0x9cc2f2,
                .accentHover = 0x86b3ec,
                .text = 0x161a24,
                .quiet = 0x474e60,
                .gold = 0x7a3f00,
                .disabled = 0x7c8190,
                .edge = 0xa9afbf,
                .outline = Qt::transparent,
                .good = 0x2c7a1e,
                .bad = 0xb03040};
    }
    if (theme == Theme::HighContrast) {
        return {.window = Qt::black,
                .well = Qt::black,
                .card = Qt::black,
                .button = Qt::black,
                .hover = 0x3a3a3a,
                .accent = 0x0038d0,
                .accentHover = 0x0028a0,
                .text = Qt::white,
                .quiet = Qt::white,
                .gold = 0xffee00,
                .disabled = 0x909090,
                .edge = Qt::white,
                .outline = 0xb0b0b0,
                .good = 0x40ff60,
                .bad = 0xff7080};
    }
    return {.window = 0x11141c,
            .well = 0x0b0d13,
            .card = 0x1a1f2d,
            .button = 0x2a3247,
            .hover = 0x39435e,
            .accent = 0x335f98,
            .accentHover = 0x3a69a4,
            .text = 0xeff1f6,
            .quiet = 0xaab3c6,
            .gold = 0xf5c380,
            .disabled = 0x707a93,
            .edge = 0x39435e,
            .outline = Qt::transparent,
            .good = 0x61aa46,
            .bad = 0xbd7179};
}

bool hasLightGround() {
    return QPalette().window().color().lightnessF() > .5;
}

Theme systemTheme() {
    // The palette is read once, before any theme has replaced it.
    static const bool darkPalette = QApplication::palette().window().color().lightnessF() < .5;
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const auto scheme = QApplication::styleHints()->colorScheme();
        scheme != Qt::ColorScheme::Unknown) {
        return scheme == Qt::ColorScheme::Dark ? Theme::Dark : Theme::Light;
    }
#endif
    return darkPalette ? Theme::Dark : Theme::Light;
}

void applyTheme(Theme theme, double scale) {
    systemTheme();
    QFont font = systemFont();
    font.setPointSizeF(font.pointSizeF() * scale);
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle("Fusion");
    }
    if (font != QApplication::font()) {
        QApplication::setFont(font);
    }
    const ThemeColours colours = coloursOf(theme);
    if (const QString sheet = styleSheetOf(colours); sheet != qApp->styleSheet()) {
        QApplication::setPalette(paletteOf(colours));
        qApp->setStyleSheet(sheet);
    }
}

double emOf(const QFont& font) {
    constexpr double lineInLetters = 1.164;
    constexpr double pointsPerInch = 72;
    return lineInLetters * font.pointSizeF() * QFontMetricsF(font).fontDpi() / pointsPerInch;
}

double systemEm() {
    return emOf(systemFont());
}

} // namespace flagday::ui
