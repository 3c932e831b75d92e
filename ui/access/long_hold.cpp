#include "ui/access/long_hold.h"

#include "core/input/tremor.h"
#include "ui/access/switch_setup.h"
#include "ui/kit/controls/widgets.h"

#include <QAbstractButton>
#include <QApplication>
#include <QMouseEvent>

namespace flagday::ui {

namespace {

constexpr Millis holdToStart{3000};
/// A mouse user may hold an arrow that repeats for a good while.
constexpr Millis extraHoldOnArrow{5000};

class LetGoPrompt final : public Prompt {
public:
    using Prompt::Prompt;
    /// After a gap the hold begins anew for the stage, and must not bring the menu up over this.
    Millis holdForMenu() const override { return std::chrono::hours(1); }
};

bool arrowIsHeld(const Stage& stage) {
    return std::ranges::any_of(stage.findChildren<QAbstractButton*>(), [](const auto* button) {
        return button->autoRepeat() && button->isDown();
    });
}

} // namespace

LongHold::LongHold(Context& context)
    : stage_(context.stage),
      longEnough_(context.time,
                  [this] { gapEnds_.isSet() ? longEnough_.setIn(longestGap) : askToLetGo(); }),
      gapEnds_(context.time, [this] { end(); }) {}

void LongHold::setSwitch(const QString& input, bool down) {
    if (follows(input)) {
        down ? gapEnds_.cancel() : gapEnds_.setIn(longestGap);
        return;
    }
    cancel();
    if (down) {
        extended_ = false;
        input_ = input;
        pointer_ = QCursor::pos();
        longEnough_.setIn(holdToStart);
        qApp->installEventFilter(this);
    }
}

void LongHold::end() {
    const bool held = letGo_ != nullptr && stage_.surface() == letGo_;
    const QString input = input_;
    cancel();
    if (held) {
        emit completed(input);
    }
}

void LongHold::cancel() {
    input_.clear();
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
        const bool releaseLost = isMouseInput(input_) && !gapEnds_.isSet();
        if (move.buttons() == Qt::NoButton ? releaseLost : moved) {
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
    letGo_ =
        new LetGoPrompt(tr("Now let go"),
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
