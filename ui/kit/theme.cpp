#include "ui/kit/theme.h"

#include "ui/art/look.h"

#include <QApplication>
#include <QFile>
#include <QPalette>

namespace flagday::ui {

void applyTheme() {
    const Look look;
    const QColor text(0xe8ebf2);
    QPalette palette(QColor(0x2a3247), QColor(0x11141c));
    palette.setColor(QPalette::Base, QColor(0x0b0d13));
    palette.setColor(QPalette::AlternateBase, QColor(0x1a1f2d));
    palette.setColor(QPalette::ToolTipBase, QColor(0x2a3247));
    palette.setColor(QPalette::Light, QColor(0x39435e));
    palette.setColor(QPalette::PlaceholderText, QColor(0xa0a9bd));
    palette.setColor(QPalette::Highlight, look.colour(Hue::Sky, 8));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, look.colour(Hue::Gold, 14));
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, QColor(0x69728a));
    }
    QApplication::setStyle("Fusion");
    QApplication::setPalette(palette);

    QFile sheet(":/theme.qss");
    if (sheet.open(QIODevice::ReadOnly)) {
        qApp->setStyleSheet(QString::fromUtf8(sheet.readAll()));
    }
}

} // namespace flagday::ui
