#include "ui/shell/appearance.h"

#include "ui/kit/controls/widgets.h"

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
                        systemEm();
    return std::max(std::floor(room / scaleStep) * scaleStep, 1.);
}

/// Carries the lengths of one widget or layout from one size of text to another. It keeps each
/// length's exact value beside the rounded one, so that errors of rounding never add up.
struct Rescaler {
    QObject& owner;
    double factor;
    int count = 0;

    int operator()(int length) {
        const QByteArray name = "exactLength" + QByteArray::number(count++);
        if (length <= 0 || length == QWIDGETSIZE_MAX) {
            return length;
        }
        // A length that the program has set since the last change is taken as it is.
        const double kept = owner.property(name).toDouble();
        const double exact = (qRound(kept) == length ? kept : length) * factor;
        owner.setProperty(name, exact);
        return qRound(exact);
    }
};

void scaleLayout(QLayout& layout, double factor) {
    Rescaler scaled{layout, factor};
    const QMargins margins = layout.contentsMargins();
    layout.setContentsMargins(QMargins{scaled(margins.left()), scaled(margins.top()),
                                       scaled(margins.right()), scaled(margins.bottom())});
    if (auto* grid = qobject_cast<QGridLayout*>(&layout)) {
        grid->setHorizontalSpacing(scaled(grid->horizontalSpacing()));
        grid->setVerticalSpacing(scaled(grid->verticalSpacing()));
    } else if (qobject_cast<QBoxLayout*>(&layout) != nullptr) {
        layout.setSpacing(scaled(layout.spacing()));
    }
}

/// Lengths were worked out from the size of the text when their widgets were made. Making the pages
/// again would end a game or a design.
void scaleContents(const QWidget& window, double factor) {
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        Rescaler scaled{*widget, factor};
        const QSize least{scaled(widget->minimumWidth()), scaled(widget->minimumHeight())};
        widget->setMaximumSize(
            QSize{scaled(widget->maximumWidth()), scaled(widget->maximumHeight())});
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
