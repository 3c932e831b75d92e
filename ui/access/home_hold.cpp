#include "ui/access/home_hold.h"

#include <QApplication>

namespace flagday::ui {
namespace {

constexpr Millis holdToStart{3000};

/// A mouse user holds the button for long in a menu, or on an arrow that repeats.
bool mouseIsBusy(const Stage& stage) {
    return QApplication::activePopupWidget() != nullptr ||
           std::ranges::any_of(stage.findChildren<QAbstractButton*>(), [](const auto* button) {
               return button->autoRepeat() && button->isDown();
           });
}

} // namespace

HomeHold::HomeHold(Context& context)
    : stage_(context.stage), longEnough_(context.time, [this] { askToLetGo(); }) {}

void HomeHold::setSwitch(bool down) {
    const bool held = letGo_ != nullptr && stage_.surface() == letGo_;
    cancel();
    if (down && stage_.atHome()) {
        longEnough_.setIn(holdToStart);
    } else if (!down && held) {
        emit completed();
    }
}

void HomeHold::cancel() {
    longEnough_.cancel();
    if (Prompt* prompt = std::exchange(letGo_, nullptr)) {
        emit prompt->closeRequested();
    }
}

void HomeHold::askToLetGo() {
    if (!stage_.atHome() || mouseIsBusy(stage_)) {
        return;
    }
    // Clears away the menu, which half as long a hold of Space or a joystick's button opens.
    stage_.run(command::home);
    letGo_ = new Prompt(tr("Now let go"), tr("One-switch scanning starts when you do."), 20);
    letGo_->setObjectName("letGo");
    stage_.ask(letGo_);
}

} // namespace flagday::ui
