#pragma once

#include "ui/kit/stage/page.h"
#include "ui/kit/stage/prompt.h"
#include "ui/kit/time.h"

#include <QSet>

namespace flagday::ui {

enum class Device : std::uint8_t { Mouse, Keyboard, Gamepad, Switch, Dwell };

/// A switch and dwell choose by timing, so they sometimes choose what the player did not mean.
constexpr bool isErrorProne(Device device) {
    return device == Device::Switch || device == Device::Dwell;
}

/// The object name of the prompt that lists the commands. It asks nothing, so any command ends it.
inline constexpr const char* menuPromptName = "menu";

/// Whether the action only follows the pointer, and so is no choice by the player.
bool isPassive(const Action& action);

/// The middle of the window: a stack of pages with prompts over them, and the one place that
/// every action passes through. It owns the pages and prompts that it is given.
class Stage : public QWidget {
    Q_OBJECT

public:
    /// Reasons, other than a prompt, why the player is not attending to the page.
    enum class Away : std::uint8_t { InMenu, Resting };

    Stage(CommandTable& commands, Time& time);

    void dispatch(const Action& action, Device device);
    /// A command on behalf of the device that was last used: for a button that stands for one.
    void run(const std::string& commandId) { dispatch(Command{commandId}, device_); }
    /// The device that was last used.
    Device device() const { return device_; }
    /// In the handler of a button, the device that pressed it. A real click goes straight to the
    /// button, and leaves `device()` as it was.
    Device pressingDevice() const { return pressing_ ? device_ : Device::Mouse; }
    /// What the top surface offers now.
    std::vector<Choice> choices() const;

    /// Shows a page. If one of its name is open, that one and those above it are left first.
    void open(Page* page);
    void back();
    /// Leaves the page of this name, if one is open, and those above it. `then` runs unless one of
    /// them holds the player back.
    void leave(const QString& name, const std::function<void()>& then);
    void backTo(const Page* page);
    /// Leaves every page but the first; `then` runs unless one of them holds the player back.
    void goHome(const std::function<void()>& then = {});
    void ask(Prompt* prompt);
    /// Runs an action that cannot be taken back. It asks first only if the device in use is
    /// error-prone.
    void confirm(const QString& question, const QString& answer, const std::function<void()>& then);
    /// A message that waits to be acknowledged.
    void tell(const QString& title, const QString& text);
    /// A message that goes away by itself and stops nothing.
    void notify(const QString& text);
    /// Ends such a message early, because it no longer holds.
    void retract(const QString& text);

    Page* page() const { return pages_.empty() ? nullptr : pages_.back(); }
    /// Finds an open page, whether or not it is on top. It returns null if there is none.
    Page* pageNamed(const QString& name) const;
    Surface* surface() const;
    bool atHome() const { return pages_.size() == 1; }

    void setAway(Away reason, bool away);
    /// Whether the page is on top, with no prompt or menu over it and the scan not at rest.
    bool isInForeground(const Page* page) const { return page == surface() && away_.isEmpty(); }
    /// Passes a lost focus or an unplugged gamepad on to the page.
    void interrupt();
    /// Whether a prompt is on top that asks something, which the menu does not.
    bool awaitsAnswer() const;
    /// Reads again which commands are enabled and what can be chosen.
    void refresh();

signals:
    /// Before it is shown, so that a feature can offer its commands there.
    void pageAdded(flagday::ui::Page* page);
    void surfaceChanged();
    /// The same surface may now offer other choices.
    void choicesChanged();
    void deviceChanged();
    /// These are sent before and after the top surface handles an action that is not a command or
    /// the press of a control.
    void aboutToHandle(const flagday::Action& action);
    void handled(const flagday::Action& action);
    /// The stick's button is down for a gesture.
    void pushedWhileHeld();
    void notified(const QString& text);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void deliver(const Action& action, Device device);
    bool bridgeGap(const Action& action);
    bool trackButton(const Action& action);
    void carryOut(const Command& command);
    void press(QWidget* control);
    const CommandHandler& handlerFor(const CommandTable::Entry& entry) const;
    void adopt(Surface* surface);
    void dismiss(Prompt* prompt);
    void dismissPrompts();
    void unwindTo(std::size_t depth, const std::function<void()>& then);
    void retire(Surface* surface);
    void settle();
    void placeNotice();

    CommandTable& commands_;
    Time& time_;
    std::vector<Page*> pages_;
    std::vector<Prompt*> prompts_;
    QPointer<Page> entered_;
    QSet<Away> away_;
    Device device_ = Device::Mouse;
    bool buttonHeld_ = false;
    bool pressing_ = false;
    /// When the stick's button went down, unless the stick has been pushed since.
    std::optional<Millis> heldSince_;
    Alarm longHold_;
    Alarm gapEnds_{time_, [this] { deliver(Act{Verb::Release}, device_); }};
    QLabel* notice_;
    Alarm noticeEnd_;
};

} // namespace flagday::ui
