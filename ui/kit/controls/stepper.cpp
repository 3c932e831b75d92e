#include "ui/kit/controls/stepper.h"

#include "ui/art/icons.h"
#include "ui/kit/stage/control_tree.h"

#include <QAccessible>
#include <QKeyEvent>
#include <QLocale>

namespace flagday::ui {
namespace {

constexpr int longRange = 20;

QString plainNumber(int number) {
    return QLocale().toString(number);
}

} // namespace

Stepper::Stepper(const QString& name, int least, int most, Wording wording)
    : Stepper(name, least, most, wording ? std::move(wording) : plainNumber, false) {}

Stepper::Stepper(const QString& name, const QStringList& options)
    : Stepper(
          name, 0, static_cast<int>(options.size()) - 1,
          [options](int index) { return options.value(index); }, true) {}

Stepper::Stepper(QString name, int least, int most, Wording wording, bool wraps)
    : name_(std::move(name)), least_(least), most_(most), value_(least),
      wording_(std::move(wording)), wraps_(wraps), label_(makeParagraph({})) {
    styled(this, "stepper")->setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    label_->setAlignment(Qt::AlignCenter);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    bigArrows_ = {addArrow(icons::stepBack, tr("Much less"), -1, true),
                  addArrow(icons::stepOn, tr("Much more"), 1, true)};
    row->addWidget(bigArrows_.first());
    QPushButton* less = addArrow(icons::left, wraps ? tr("Previous") : tr("Less"), -1, false);
    QPushButton* more = addArrow(icons::right, wraps ? tr("Next") : tr("More"), 1, false);
    makeOpposites(less, more);
    row->addWidget(less);
    row->addWidget(label_, 1);
    row->addWidget(more);
    row->addWidget(bigArrows_.last());
    display();
}

void Stepper::setValue(int value) {
    const int before = std::exchange(value_, std::clamp(value, least_, most_));
    display();
    if (value_ != before) {
        QAccessibleValueChangeEvent event(this, value_);
        QAccessible::updateAccessibility(&event);
        emit changed(value_);
    }
}

void Stepper::setRange(int least, int most) {
    least_ = least;
    most_ = std::max(least, most);
    setValue(value_);
}

void Stepper::setWording(Wording wording) {
    wording_ = std::move(wording);
    display();
}

void Stepper::step(int by) {
    const int count = most_ - least_ + 1;
    setValue(wraps_ ? ((value_ + by) % count + count) % count : value_ + by);
}

QSize Stepper::sizeHint() const {
    const QSize oneLine = QFrame::sizeHint();
    return {std::max(oneLine.width(), ems(8)),
            std::max(oneLine.height(), layout()->totalHeightForWidth(width()))};
}

void Stepper::resizeEvent(QResizeEvent* /*event*/) {
    updateGeometry();
}

void Stepper::keyPressEvent(QKeyEvent* event) {
    constexpr int typingGapMs = 1500;
    const int digit = event->key() - Qt::Key_0;
    if (event->key() == Qt::Key_PageUp || event->key() == Qt::Key_PageDown) {
        step(event->key() == Qt::Key_PageUp ? bigStep() : -bigStep());
    } else if (!wraps_ && digit >= 0 && digit <= 9) {
        const bool continues = sinceTyping_.isValid() && !sinceTyping_.hasExpired(typingGapMs) &&
                               typed_ * 10 + digit <= most_;
        typed_ = (continues ? typed_ * 10 : 0) + digit;
        sinceTyping_.start();
        setValue(typed_);
    } else {
        QFrame::keyPressEvent(event);
    }
}

void Stepper::wheelEvent(QWheelEvent* event) {
    // Without the focus, a stepper must let the wheel scroll the page.
    event->setAccepted(hasFocus());
    if (hasFocus()) {
        step(event->angleDelta().y() / QWheelEvent::DefaultDeltasPerStep);
    }
}

QPushButton* Stepper::addArrow(Sprite icon, const QString& name, int steps, bool big) {
    QPushButton* arrow = styled(
        makeIconButton(icon, name, [=, this] { step(big ? steps * bigStep() : steps); }), "arrow");
    arrow->setFocusPolicy(Qt::NoFocus);
    arrow->setAutoRepeat(true);
    return arrow;
}

int Stepper::bigStep() const {
    return most_ > 1000 && value_ >= 200 ? 100 : 10;
}

void Stepper::display() {
    for (QPushButton* arrow : bigArrows_) {
        arrow->setHidden(most_ - least_ < longRange);
    }
    label_->setText(wording_(value_));
    setAccessibleName(tr("%1: %2").arg(name_, label_->text()));
}

} // namespace flagday::ui
