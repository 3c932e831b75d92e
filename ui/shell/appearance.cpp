#include "ui/shell/appearance.h"

#include "ui/kit/widgets.h"

#include <QEvent>

namespace flagday::ui {

namespace {

/// Pages are laid out for about this many lines of text across and down, and at most a quarter
/// more.
constexpr QSizeF roomyPageInEms{88, 48};
constexpr double scaleStep = .25;

double scaleFor(QSize window) {
    const double room = std::min(window.width() / roomyPageInEms.width(),
                                 window.height() / roomyPageInEms.height()) /
                        systemLineHeight();
    return std::max(std::floor(room / scaleStep) * scaleStep, 1.);
}

void scaleLayout(QLayout& layout, double factor) {
    const auto scaled = [factor](int length) { return qRound(length * factor); };
    layout.setContentsMargins(layout.contentsMargins() * factor);
    if (auto* grid = qobject_cast<QGridLayout*>(&layout)) {
        grid->setHorizontalSpacing(scaled(grid->horizontalSpacing()));
        grid->setVerticalSpacing(scaled(grid->verticalSpacing()));
        for (int row = 0; row < grid->rowCount(); ++row) {
            grid->setRowMinimumHeight(row, scaled(grid->rowMinimumHeight(row)));
        }
    } else if (qobject_cast<QBoxLayout*>(&layout) != nullptr) {
        layout.setSpacing(scaled(layout.spacing()));
    }
}

/// Lengths were worked out from the size of the text when their widgets were made. Making the pages
/// again would end a game or a design.
void scaleContents(const QWidget& window, double factor) {
    const auto scaled = [factor](int length) {
        return length == QWIDGETSIZE_MAX ? length : qRound(length * factor);
    };
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        const QSize least = widget->minimumSize() * factor;
        widget->setMaximumSize(scaled(widget->maximumWidth()), scaled(widget->maximumHeight()));
        widget->setMinimumSize(least);
    }
    for (QLayout* layout : window.findChildren<QLayout*>()) {
        if (layout != window.layout()) {
            scaleLayout(*layout, factor);
        }
    }
}

void sizeIcons(const QWidget& window) {
    for (QPushButton* button : window.findChildren<QPushButton*>()) {
        const QVariant side = button->property(iconSideInEms);
        button->setIconSize(side.isValid() ? QSize(1, 1) * ems(side.toDouble()) : iconSize());
    }
}

} // namespace

Appearance::Appearance(Preferences& preferences, QWidget& window)
    : preferences_(preferences), window_(window) {
    window.installEventFilter(this);
    connect(&preferences, &Preferences::changed, this, &Appearance::apply);
    apply();
}

bool Appearance::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        apply();
    }
    return false;
}

void Appearance::apply() {
    // Dwell needs large targets.
    const int quarters =
        std::max(preferences_.get(setting::textSize), preferences_.dwelling() ? 6 : 0);
    const std::pair wanted(preferences_.theme(), scaleFor(window_.size()) * scaleStep * quarters);
    const auto before = std::exchange(applied_, wanted);
    if (before == wanted) {
        return;
    }
    // First, because the style sheet sets some of the same lengths afresh.
    scaleContents(window_, wanted.second / before.value_or(wanted).second);
    applyTheme(wanted.first, wanted.second);
    sizeIcons(window_);
}

} // namespace flagday::ui
