#include "ui/kit/stage/surface.h"

#include "ui/kit/controls/stepper.h"
#include "ui/kit/controls/widgets.h"
#include "ui/kit/stage/control_tree.h"

#include <QEvent>
#include <QScrollArea>
#include <QScrollBar>

namespace flagday::ui {
namespace {

/// Asks for all the room that its content wants, and scrolls only when it gets less.
class FittingScrollArea final : public QScrollArea {
public:
    QSize sizeHint() const override {
        const QSize wanted = widget()->sizeHint();
        return {wanted.width(), std::max(wanted.height(), widget()->heightForWidth(width()))};
    }
    bool hasHeightForWidth() const override { return widget()->hasHeightForWidth(); }
    int heightForWidth(int width) const override { return widget()->heightForWidth(width); }
};

} // namespace

void Surface::handle(const Action& action) {
    if (const auto* step = std::get_if<Step>(&action)) {
        push(step->direction);
    } else if (std::holds_alternative<Back>(action)) {
        emit closeRequested();
    } else if (action == Action(Act{Verb::Use}) || action == Action(Act{Verb::Release})) {
        if (QWidget* control = focusedControl()) {
            emit controlChosen(control);
        }
    }
}

std::vector<Choice> Surface::choices() {
    std::vector<Choice> choices = controlChoices(this);
    addScrollStop(choices);
    return choices;
}

void Surface::addScrollStop(std::vector<Choice>& stops) const {
    if (scrollArea_ != nullptr && scrollArea_->verticalScrollBar()->maximum() > 0) {
        QScrollBar* bar = scrollArea_->verticalScrollBar();
        stops.push_back(actionChoice(tr("Scroll"), Press{controlId(bar)}, bar));
    }
}

void Surface::takeFocus() {
    for (QWidget* control : {focusedControl(), firstFocus_.data(), firstControl(this)}) {
        if (control != nullptr && control->isVisibleTo(this) && control->isEnabled()) {
            control->setFocus();
            return;
        }
    }
    setFocus();
}

bool Surface::isCompact() const {
    return height() < ems(30) && width() > height();
}

bool Surface::event(QEvent* event) {
    if (event->type() == QEvent::Resize) {
        for (QWidget* widget : findChildren<QWidget*>()) {
            if (widget->property(ornament).toBool()) {
                widget->setHidden(isCompact());
            }
        }
    }
    return QWidget::event(event);
}

void Surface::focusOn(QWidget* control) {
    firstFocus_ = control;
    if (isVisible() && isEnabled()) {
        control->setFocus();
    }
}

QScrollArea* Surface::scrolling(QWidget* content) {
    scrollArea_ = new FittingScrollArea;
    scrollArea_->setWidget(content);
    scrollArea_->setWidgetResizable(true);
    scrollArea_->setFrameShape(QFrame::NoFrame);
    scrollArea_->setFocusPolicy(Qt::NoFocus);
    content->setAutoFillBackground(false);
    scrollArea_->viewport()->setAutoFillBackground(false);
    connect(scrollArea_->verticalScrollBar(), &QScrollBar::rangeChanged, this, &Surface::refreshed);
    return scrollArea_;
}

bool Surface::focusNextPrevChild(bool next) {
    // Qt moves the focus on when a control is disabled, and a prompt disables the whole page.
    return isEnabled() && QWidget::focusNextPrevChild(next);
}

void Surface::push(Direction direction) {
    QWidget* from = focusedControl();
    const bool sideways = direction == Direction::Left || direction == Direction::Right;
    if (auto* stepper = qobject_cast<Stepper*>(from); stepper != nullptr && sideways) {
        stepper->step(direction == Direction::Right ? 1 : -1);
        return;
    }
    QWidget* to = from != nullptr ? controlBeyond(this, from, direction) : firstControl(this);
    if (to != nullptr) {
        to->setFocus(Qt::TabFocusReason);
        bringIntoView(to);
    } else if (scrollArea_ != nullptr && !sideways) {
        QScrollBar* bar = scrollArea_->verticalScrollBar();
        bar->setValue(bar->value() + (direction == Direction::Down ? 1 : -1) * bar->pageStep() / 2);
    }
}

QWidget* Surface::focusedControl() const {
    QWidget* control = focusWidget();
    return control != nullptr && control != this && control->isVisibleTo(this) ? control : nullptr;
}

} // namespace flagday::ui
