#include "ui/kit/stage/stage.h"

#include "core/input/tremor.h"
#include "ui/kit/controls/stepper.h"
#include "ui/kit/stage/control_tree.h"
#include "ui/kit/stage/screen_keyboard.h"

#include <QLineEdit>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace flagday::ui {
namespace {

/// Long enough for a slow reader.
Millis readingTime(const QString& text) {
    return Millis(3000 + 70 * text.size());
}

} // namespace

Stage::Stage(CommandTable& commands, Time& time)
    : commands_(commands), time_(time),
      longHold_(time,
                [this] { gapEnds_.isSet() ? longHold_.setIn(longestGap) : run(menuCommand); }),
      notice_(styled(makeParagraph({}), "notice")), noticeEnd_(time, [this] { notice_->hide(); }) {
    notice_->setParent(this);
    notice_->setObjectName("notice");
    notice_->setAttribute(Qt::WA_TransparentForMouseEvents);
    notice_->hide();
    connect(&commands_, &CommandTable::triggered, this, [this](const Command& command) {
        // A key that is brushed during a question must not act on the game behind it.
        if (!awaitsAnswer() || page()->handlerFor(command.id) == nullptr) {
            const bool pointed = device_ == Device::Mouse || device_ == Device::Dwell;
            dispatch(command, pointed ? device_ : Device::Keyboard);
        }
    });
}

bool isPassive(const Action& action) {
    return std::holds_alternative<PointAt>(action) || action == Action(Act{Verb::Relax});
}

void Stage::dispatch(const Action& action, Device device) {
    if (!bridgeGap(action)) {
        deliver(action, device);
    }
}

/// Holds back the release that ends a steady hold, and drops it if the button goes down again at
/// once. It returns true for an action that is to go no further.
bool Stage::bridgeGap(const Action& action) {
    if (std::holds_alternative<PointAt>(action)) {
        return false;
    }
    if (gapEnds_.isSet()) {
        gapEnds_.cancel();
        if (action == Action(Act{Verb::Hold})) {
            return true;
        }
        deliver(Act{Verb::Release}, device_);
    } else if (action == Action(Act{Verb::Release}) && heldSince_ &&
               time_.now() - *heldSince_ >= steadyHold && surface()->bridgesGaps()) {
        gapEnds_.setIn(longestGap);
    }
    return gapEnds_.isSet();
}

void Stage::deliver(const Action& action, Device device) {
    const bool passive = isPassive(action);
    if (!passive && std::exchange(device_, device) != device) {
        emit deviceChanged();
    }
    if (!trackButton(action)) {
        return;
    }
    if (const auto* command = std::get_if<Command>(&action)) {
        carryOut(*command);
    } else if (const auto* pressed = std::get_if<Press>(&action)) {
        press(findControl(window(), pressed->control));
    } else {
        emit aboutToHandle(action);
        surface()->handle(action);
        emit handled(action);
    }
    if (!passive) {
        refresh();
    }
}

std::vector<Choice> Stage::choices() const {
    return surface()->choices();
}

void Stage::open(Page* page) {
    adopt(page);
    emit pageAdded(page);
    // Should a page refuse to be left, the new one is deleted with this function.
    const std::shared_ptr<Page> waiting(page, [stage = QPointer(this)](Page* unused) {
        if (stage && std::ranges::count(stage->pages_, unused) == 0) {
            unused->deleteLater();
        }
    });
    leave(page->objectName(), [this, waiting] {
        pages_.push_back(waiting.get());
        connect(waiting.get(), &Surface::closeRequested, this, &Stage::back);
    });
}

void Stage::back() {
    if (pages_.size() > 1) {
        unwindTo(pages_.size() - 1, {});
    }
}

void Stage::leave(const QString& name, const std::function<void()>& then) {
    unwindTo(std::ranges::find(pages_, pageNamed(name)) - pages_.begin(), then);
}

void Stage::backTo(const Page* page) {
    unwindTo(std::ranges::find(pages_, page) - pages_.begin() + 1, {});
}

void Stage::goHome(const std::function<void()>& then) {
    unwindTo(1, then);
}

void Stage::ask(Prompt* prompt) {
    // Disabling a surface makes it forget its focus, which should come back after the answer.
    if (QWidget* asker = surface()->focusWidget(); asker != nullptr && asker != surface()) {
        surface()->focusOn(asker);
    }
    adopt(prompt);
    prompts_.push_back(prompt);
    connect(prompt, &Surface::closeRequested, this, [this, prompt] { dismiss(prompt); });
    settle();
}

void Stage::confirm(const QString& question, const QString& answer,
                    const std::function<void()>& then) {
    if (!isErrorProne(device_)) {
        then();
        return;
    }
    auto* prompt = new Prompt(question);
    prompt->setObjectName("confirm");
    prompt->addCancel();
    prompt->addAnswer(answer, then);
    ask(prompt);
}

void Stage::tell(const QString& title, const QString& text) {
    auto* prompt = new Prompt(title, text);
    prompt->setObjectName("message");
    prompt->addAnswer(tr("OK"));
    ask(prompt);
}

void Stage::notify(const QString& text) {
    // Over the empty end of the window's bars, it hides nothing of the page.
    notice_->setParent(window());
    notice_->setText(text);
    notice_->show();
    notice_->raise();
    placeNotice();
    noticeEnd_.setIn(readingTime(text));
    emit notified(text);
}

void Stage::retract(const QString& text) {
    if (notice_->text() == text) {
        notice_->hide();
    }
}

Page* Stage::pageNamed(const QString& name) const {
    const auto found = std::ranges::find(pages_, name, &Page::objectName);
    return found == pages_.end() ? nullptr : *found;
}

Surface* Stage::surface() const {
    return prompts_.empty() ? static_cast<Surface*>(page()) : prompts_.back();
}

void Stage::setAway(Away reason, bool away) {
    if (away) {
        away_.insert(reason);
    } else {
        away_.remove(reason);
    }
    page()->setInForeground(isInForeground(page()));
}

void Stage::interrupt() {
    dispatch(Act{Verb::Relax}, device_);
    page()->interrupt();
    refresh();
}

void Stage::refresh() {
    if (pages_.empty()) {
        return;
    }
    for (const CommandTable::Entry& entry : commands_.entries()) {
        const CommandHandler& handler = handlerFor(entry);
        entry.action->setVisible(handler.run || entry.spec.icon);
        CommandTable::rename(entry, handler.text ? handler.text() : QString());
        entry.action->setEnabled(handler.ready());
        entry.action->setCheckable(static_cast<bool>(handler.checked));
        entry.action->setChecked(handler.checked && handler.checked());
    }
    for (QLineEdit* field : surface()->findChildren<QLineEdit*>()) {
        ScreenKeyboard::addOpener(field, [this, field] { press(field); });
    }
    emit choicesChanged();
}

void Stage::resizeEvent(QResizeEvent* /*event*/) {
    for (Surface* surface : findChildren<Surface*>(Qt::FindDirectChildrenOnly)) {
        surface->setGeometry(rect());
    }
    placeNotice();
}

/// Follows the joystick's button. It returns false for a release whose press went to another page
/// or prompt.
bool Stage::trackButton(const Action& action) {
    if (std::holds_alternative<PointAt>(action)) {
        return true;
    }
    longHold_.cancel();
    // The command may be the menu, which this very hold has opened.
    if (!std::holds_alternative<Command>(action)) {
        heldSince_.reset();
    }
    if (action == Action(Act{Verb::Hold})) {
        buttonHeld_ = true;
        heldSince_ = time_.now();
        longHold_.setIn(surface()->holdForMenu());
    } else if (!std::holds_alternative<Step>(action)) {
        return std::exchange(buttonHeld_, false) || action != Action(Act{Verb::Release});
    } else if (buttonHeld_) {
        emit pushedWhileHeld();
    }
    return true;
}

void Stage::carryOut(const Command& command) {
    const CommandTable::Entry* entry = commands_.find(command.id);
    if (entry == nullptr || !handlerFor(*entry).ready()) {
        return;
    }
    // A setting such as full screen can change behind a question without dropping it.
    if (!awaitsAnswer() || !entry->everywhere.checked) {
        dismissPrompts();
    }
    // A copy, because the command may close the page that holds it.
    CommandHandler(handlerFor(*entry)).run();
}

void Stage::press(QWidget* control) {
    if (control == nullptr || !control->isEnabled()) {
        return;
    }
    if (control->focusPolicy() != Qt::NoFocus) {
        control->setFocus();
    }
    if (auto* button = qobject_cast<QAbstractButton*>(control)) {
        const QScopedValueRollback pressing(pressing_, true);
        button->click();
    } else if (auto* stepper = qobject_cast<Stepper*>(control)) {
        stepper->step(1);
    } else if (auto* field = qobject_cast<QLineEdit*>(control)) {
        ask(new ScreenKeyboard(field, device_ == Device::Switch));
    } else if (auto* bar = qobject_cast<QScrollBar*>(control)) {
        bar->setValue(bar->value() == bar->maximum() ? 0 : bar->value() + bar->pageStep() * 3 / 4);
    }
}

const CommandHandler& Stage::handlerFor(const CommandTable::Entry& entry) const {
    static const CommandHandler none;
    if (commands_.isHidden(entry)) {
        return none;
    }
    const CommandHandler* own = page()->handlerFor(entry.spec.id);
    return own != nullptr ? *own : entry.everywhere;
}

void Stage::adopt(Surface* surface) {
    surface->setParent(this);
    surface->setGeometry(rect());
    surface->hide();
    connect(surface, &Surface::refreshed, this, &Stage::refresh);
    connect(surface, &Surface::controlChosen, this, &Stage::press);
}

void Stage::dismiss(Prompt* prompt) {
    if (std::erase(prompts_, prompt) > 0) {
        retire(prompt);
        settle();
    }
}

void Stage::dismissPrompts() {
    while (!prompts_.empty()) {
        dismiss(prompts_.back());
    }
}

bool Stage::awaitsAnswer() const {
    return !prompts_.empty() && prompts_.back()->objectName() != menuPromptName;
}

void Stage::unwindTo(std::size_t depth, const std::function<void()>& then) {
    // Their answers would act on pages that are gone.
    dismissPrompts();
    if (pages_.size() <= depth) {
        if (then) {
            then();
        }
        settle();
        return;
    }
    page()->askToLeave([this, depth, then] {
        Page* left = pages_.back();
        left->setInForeground(false);
        pages_.pop_back();
        retire(left);
        unwindTo(depth, then);
    });
}

void Stage::retire(Surface* surface) {
    surface->disconnect(this);
    surface->setEnabled(false);
    surface->hide();
    surface->deleteLater();
}

/// Makes what is shown, enabled and focused agree with the two stacks.
void Stage::settle() {
    buttonHeld_ = false;
    longHold_.cancel();
    std::vector<Surface*> stack(pages_.begin(), pages_.end());
    stack.insert(stack.end(), prompts_.begin(), prompts_.end());
    for (Page* covered : pages_) {
        if (covered != surface()) {
            covered->setInForeground(false);
        }
    }
    for (Surface* each : stack) {
        each->setEnabled(each == surface());
        each->setVisible(each == surface() || each == page());
        each->raise();
    }
    if (std::exchange(entered_, page()) != page()) {
        page()->enter();
    }
    page()->setInForeground(isInForeground(page()));
    surface()->takeFocus();
    emit surfaceChanged();
    refresh();
}

void Stage::placeNotice() {
    // On one line it stays above the page's own buttons, so it takes all the room beside the menus.
    constexpr double menusInEms = 26;
    const int room = std::max(window()->width() - ems(menusInEms),
                              std::min(ems(24), window()->width() - ems(1)));
    const int noticeWidth =
        std::min(room, notice_->fontMetrics().horizontalAdvance(notice_->text()) + ems(3));
    notice_->setGeometry(window()->width() - noticeWidth - ems(.5), ems(.1), noticeWidth,
                         notice_->heightForWidth(noticeWidth));
}

} // namespace flagday::ui
