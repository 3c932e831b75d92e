#include "tests/ui/support/flaws.h"

#include "ui/board/view/board_view.h"
#include "ui/kit/controls/widgets.h"

#include <QColorSpace>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolBar>
#include <QToolButton>

namespace flagday::test {

namespace {

constexpr int smallestBoardView = 150;

QString wordsOf(const QWidget* widget) {
    return widget->inherits("QProgressBar") ? QString()
                                            : widget->property("text").toString().trimmed();
}

QString nameOf(const QWidget* widget) {
    return QString("%1 %2 \"%3\"")
        .arg(widget->metaObject()->className(), widget->objectName(),
             wordsOf(widget).isEmpty() ? widget->accessibleName() : wordsOf(widget).left(40));
}

bool isScrolled(const QWidget* widget) {
    const auto* area = qobject_cast<QScrollArea*>(widget->parentWidget()->parentWidget());
    return area != nullptr && area->widget() == widget;
}

const char* flawOf(const QWidget* widget) {
    const QRect room = widget->parentWidget()->rect();
    if (isScrolled(widget) ? widget->width() > room.width()
                           : !widget->size().isEmpty() && !room.contains(widget->geometry())) {
        return "sticks out";
    }
    if (qobject_cast<const QToolButton*>(widget) != nullptr) {
        return widget->objectName() == "qt_toolbar_ext_button" ? "hides icons" : nullptr;
    }
    if (dynamic_cast<const ui::ElidedLabel*>(widget) != nullptr) {
        // Only a folder's name may be too long for the window.
        if (wordsOf(widget).contains(u'…') && !widget->accessibleName().startsWith('/')) {
            return "is elided";
        }
    } else if (!wordsOf(widget).isEmpty() && widget->width() < widget->minimumSizeHint().width()) {
        return "is too narrow";
    }
    if (!wordsOf(widget).isEmpty() &&
        widget->height() < (widget->hasHeightForWidth() ? widget->heightForWidth(widget->width())
                                                        : widget->sizeHint().height())) {
        return "is too low";
    }
    if (qobject_cast<const ui::BoardView*>(widget) != nullptr &&
        std::min(widget->width(), widget->height()) < smallestBoardView) {
        return "is tiny";
    }
    return nullptr;
}

} // namespace

double luminanceOf(QColor colour) {
    static const QColorTransform toLinear =
        QColorSpace(QColorSpace::SRgb).transformationToColorSpace(QColorSpace::SRgbLinear);
    const QColor linear = toLinear.map(colour);
    return 0.2126 * linear.redF() + 0.7152 * linear.greenF() + 0.0722 * linear.blueF();
}

double contrastOf(QColor one, QColor other) {
    const auto [dark, light] = std::minmax({luminanceOf(one), luminanceOf(other)});
    return (light + 0.05) / (dark + 0.05);
}

QStringList layoutFlaws(const QWidget& window) {
    QStringList flaws;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (const char* flaw =
                widget->isVisible() && !widget->isWindow() ? flawOf(widget) : nullptr) {
            flaws << nameOf(widget) + ' ' + flaw;
        }
    }
    return flaws;
}

QStringList faintTexts(QWidget& window) {
    const QImage picture = window.grab().toImage();
    QStringList faint;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        const QRect seen = widget->visibleRegion().boundingRect();
        if (wordsOf(widget).size() < 2 || !widget->isEnabled() || seen != widget->rect() ||
            qobject_cast<const QToolButton*>(widget) != nullptr) {
            continue;
        }
        // Inside any frame, the commonest colour is the ground.
        const QRect inside =
            QRect(widget->mapTo(&window, QPoint()), widget->size()).adjusted(3, 3, -3, -3);
        QHash<QRgb, int> counts;
        for (int y = inside.top(); y <= inside.bottom(); ++y) {
            for (int x = inside.left(); x <= inside.right(); ++x) {
                ++counts[picture.pixel(x, y)];
            }
        }
        const QRgb ground = std::max_element(counts.begin(), counts.end()).key();
        const QRgb ink = widget->palette().color(widget->foregroundRole()).rgb();
        if (!counts.contains(ink) || contrastOf(ground, ink) < 4.5) {
            faint << nameOf(widget);
        }
    }
    return faint;
}

} // namespace flagday::test
