#include "ui/devices/gamepad.h"

#include "core/base/overloaded.h"
#include "ui/kit/commands/command_ids.h"
#include "ui/kit/commands/gamepad_buttons.h"

#include <QApplication>

namespace flagday::ui {
namespace {

// SDL cannot wake us, but it queues what happens, so slow polling loses nothing.
constexpr Millis pollInUse{8};
constexpr Millis pollAtRest{40};
constexpr Millis restAfter{5000};
constexpr std::chrono::minutes screenAwakeFor{15};

std::optional<Action> actionOfButton(const Context& context, const QString& buttonName) {
    const std::string id = ButtonBindings(context.preferences).commandOf(buttonName).toStdString();
    const CommandTable::Entry* entry = context.commands.find(id);
    return entry != nullptr ? std::optional(entry->spec.action.value_or(Command{id}))
                            : std::nullopt;
}

auto switchesOf(const atari::Joystick& stick) {
    return std::tie(stick.up, stick.down, stick.left, stick.right, stick.button);
}

} // namespace

Gamepad::Gamepad(Context& context)
    : context_(context), nextPoll_(context.time, [this] { ports_ ? poll() : start(); }) {
    connect(&context.preferences, &Preferences::changed, this, [this](const QString& key) {
        if (key == setting::devicesOff) {
            held_.clear();
            leans_.clear();
        }
        if (key.startsWith("gamepad/")) {
            followSettings();
        }
    });
    followSettings();
    nextPoll_.setIn(startDelay);
}

void Gamepad::lendButtons(QObject* learner, ButtonFilter take) {
    learner_ = learner;
    learn_ = std::move(take);
}

void Gamepad::start() {
    starting_.start([](const TaskControl&) { return std::make_shared<GamepadPorts>(); },
                    [this](const std::shared_ptr<GamepadPorts>& ports) {
                        ports_ = ports;
                        poll();
                    });
}

void Gamepad::poll() {
    const Millis now = context_.time.now();
    for (const PadEvent& event : ports_->poll()) {
        lastEvent_ = now;
        take(event);
        followStick();
    }
    // A switch player may rest for any time, and could not wake the screen again.
    const bool inUse =
        context_.preferences.get(setting::oneSwitch) ||
        (context_.stage.device() == Device::Gamepad && now - lastEvent_ < screenAwakeFor);
    ports_->keepScreenAwake(inUse && !ports_->empty());
    if (ports_->empty()) {
        nextPoll_.setIn(searchInterval);
        return;
    }
    followStick();
    // With the button held, each push is a gesture of its own and must not repeat.
    if (const auto repeat = stick_.advance(now); repeat && !fireHeld()) {
        lastEvent_ = now;
        send(Step{*repeat});
    }
    nextPoll_.setIn(now - lastEvent_ < restAfter ? pollInUse : pollAtRest);
}

void Gamepad::take(const PadEvent& event) {
    if (!std::holds_alternative<PadEvent::Plugged>(event.what) &&
        context_.preferences.value(setting::devicesOff)
            .toStringList()
            .contains(ports_->nameOf(event.device))) {
        return;
    }
    std::visit(Overloaded{[&](const PadEvent::Button& button) {
                              button.down ? press(event.device, button.name)
                                          : release(event.device, button.name);
                          },
                          [&](PadEvent::Lean lean) {
                              QPointF& place = leans_[event.device];
                              (lean.axis == Qt::Horizontal ? place.rx() : place.ry()) = lean.amount;
                          },
                          [&](PadEvent::Plugged) { emit devicesChanged(); },
                          [&](PadEvent::Unplugged) { unplug(); }},
               event.what);
}

void Gamepad::press(int device, const QString& buttonName) {
    const bool intercepted = intercepted_ && intercepted_(buttonName);
    const std::pair button(device, buttonName);
    if (!(intercepted || inForeground()) || !held_.try_emplace(button).second) {
        return;
    }
    emit buttonChanged(buttonName, true);
    if (intercepted || (learner_ && learn_(buttonName))) {
        return;
    }
    const std::optional<Action> action = actionOfButton(context_, buttonName);
    const bool fires = action == Action(Act{Verb::Hold});
    if (fires && takesUpAndFire()) {
        return;
    }
    const bool repeatsFire = fires && fireHeld();
    held_[button] = action;
    if (fires) {
        lastFireButton_ = buttonName;
    }
    // A direction goes through the stick, so that it repeats.
    if (action && !repeatsFire && !std::holds_alternative<Step>(*action)) {
        send(*action);
    }
}

/// The press is then no Hold, and so its release does nothing.
bool Gamepad::takesUpAndFire() const {
    const Stage& stage = context_.stage;
    const CommandHandler* gesture = stage.page()->handlerFor(command::upAndFire);
    if (!joystick_.up || joystick_.left || joystick_.right || stage.surface() != stage.page() ||
        gesture == nullptr || !gesture->ready()) {
        return false;
    }
    gesture->run();
    return true;
}

void Gamepad::release(int device, const QString& buttonName) {
    const bool fired = fireHeld();
    if (held_.erase({device, buttonName}) == 0) {
        return;
    }
    emit buttonChanged(buttonName, false);
    if (fired && !fireHeld()) {
        send(Act{Verb::Release});
    }
}

void Gamepad::unplug() {
    held_.clear();
    leans_.clear();
    context_.stage.interrupt();
    context_.stage.notify(tr("A gamepad or joystick was unplugged."));
    emit unplugged();
    emit devicesChanged();
}

void Gamepad::followStick() {
    const QPointF lean = inForeground() ? tilt() : QPointF();
    const double dead = settings_.deadZone;
    const atari::Joystick joystick{.up = lean.y() < -dead,
                                   .down = lean.y() > dead,
                                   .left = lean.x() < -dead,
                                   .right = lean.x() > dead,
                                   .button = fireHeld() && inForeground()};
    if (switchesOf(joystick) != switchesOf(joystick_)) {
        joystick_ = joystick;
        emit joystickChanged(joystick);
    }
    if (const auto push = stick_.tilt(lean.x(), lean.y(), context_.time.now())) {
        send(Step{*push});
    }
}

void Gamepad::followSettings() {
    const Preferences& preferences = context_.preferences;
    const int rate = preferences.get(setting::repeatRate);
    settings_ = {.deadZone = preferences.get(setting::deadZone) / 20.0,
                 .repeatDelay = preferences.get(setting::repeatDelay) * Millis(100),
                 .repeatInterval = rate > 0 ? Millis(1000) / rate : Millis(0)};
    // The stick may be what changed the setting, and its push must not count again.
    const QPointF lean = tilt();
    stick_ = Stick(settings_);
    stick_.tilt(lean.x(), lean.y(), context_.time.now());
}

void Gamepad::send(const Action& action) {
    if (inForeground()) {
        context_.stage.dispatch(action, Device::Gamepad);
    }
}

bool Gamepad::inForeground() const {
    return context_.stage.isActiveWindow() && QApplication::activePopupWidget() == nullptr;
}

bool Gamepad::fireHeld() const {
    return std::ranges::any_of(
        held_, [](const auto& button) { return button.second == Action(Act{Verb::Hold}); });
}

QPointF Gamepad::tilt() const {
    QPointF sum;
    for (const auto& [device, lean] : leans_) {
        sum += lean;
    }
    for (const auto& [button, action] : held_) {
        if (const auto* step = action ? std::get_if<Step>(&*action) : nullptr) {
            const Cell unit = moved({}, step->direction);
            sum += QPointF(unit.x, unit.y);
        }
    }
    return sum;
}

} // namespace flagday::ui
