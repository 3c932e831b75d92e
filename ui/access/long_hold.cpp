#include "ui/access/long_hold.h"

#include "ui/access/switch_setup.h"
#include "ui/kit/controls/widgets.h"

#include <QAbstractButton>
#include <QApplication>
#include <QMouseEvent>

namespace flagday::ui {

namespace {

constexpr Millis holdToStart{3000};
/// A trembling hand lets go for a moment without meaning to.
constexpr Millis longestGapInHold{200};
/// A mouse user may hold an arrow that repeats for a good while.
constexpr Millis extraHoldOnArrow{5000};

bool arrowIsHeld(const Stage& stage) {
    return std::ranges::any_of(stage.findChildren<QAbstractButton*>(), [](const auto* button) {
        return button->autoRepeat() && button->isDown();
    });
}

} // namespace

LongHold::LongHold(Context& context)
    : stage_(context.stage),
      longEnough_(context.time, [this] { gapEnds_.isSet() ? cancel() : askToLetGo(); }),
      gapEnds_(context.time, [this] { cancel(); }) {}

void LongHold::setSwitch(const QString& input, bool down) {
    const bool held = letGo_ != nullptr && stage_.surface() == letGo_;
    if (longEnough_.isSet() && down == gapEnds_.isSet()) {
        down ? gapEnds_.cancel() : gapEnds_.setIn(longestGapInHold);
        return;
    }
    cancel();
    if (down) {
        extended_ = false;
        byClick_ = isMouseInput(input);
        pointer_ = QCursor::pos();
        longEnough_.setIn(holdToStart);
        qApp->installEventFilter(this);
    } else if (held) {
        emit completed(byClick_);
    }
}

void LongHold::cancel() {
    qApp->removeEventFilter(this);
    longEnough_.cancel();
    gapEnds_.cancel();
    if (Prompt* prompt = std::exchange(letGo_, nullptr)) {
        emit prompt->closeRequested();
    }
}

bool LongHold::eventFilter(QObject* /*receiver*/, QEvent* event) {
    if (event->type() == QEvent::MouseMove) {
        const auto& move = *static_cast<QMouseEvent*>(event);
        const bool moved = (move.globalPosition() - pointer_).manhattanLength() > ems(1);
        // A menu that opens can swallow the release of the click.
        if (move.buttons() == Qt::NoButton ? byClick_ : moved) {
            cancel();
        }
    } else if (event->type() == QEvent::KeyPress &&
               static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        cancel();
    }
    return false;
}

void LongHold::askToLetGo() {
    if (arrowIsHeld(stage_) && !std::exchange(extended_, true)) {
        longEnough_.setIn(extraHoldOnArrow);
        return;
    }
    closeUnscannable(stage_);
    // Half as long a hold of Space or a joystick's button opens the menu.
    if (stage_.surface()->objectName() == menuPromptName) {
        emit stage_.surface()->closeRequested();
    }
    letGo_ = new Prompt(tr("Now let go"),
                        tr("One-switch scanning starts when you do. If you did not mean that, move "
                           "the mouse or press another key first."),
                        22);
    letGo_->setObjectName("letGo");
    stage_.ask(letGo_);
}

bool closeUnscannable(Stage& stage) {
    QWidget* popup = QApplication::activePopupWidget();
    QWidget* above = popup != nullptr ? popup : QApplication::activeModalWidget();
    if (above == nullptr) {
        return false;
    }
    above->close();
    // A game is veiled under a menu, and had no cells to offer.
    stage.refresh();
    return true;
}

} // namespace flagday::ui
