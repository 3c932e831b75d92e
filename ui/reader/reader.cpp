#include "ui/reader/reader.h"

#include "ui/board/board_panel.h"
#include "ui/kit/controls/widgets.h"
#include "ui/reader/board_table.h"
#include "ui/reader/option_button.h"
#include "ui/reader/stepper_value.h"
#include "ui/wording/cells.h"

namespace flagday::ui {
namespace {

constexpr const char* notificationName = "notification";

/// Qt 6.4 has no announcement event. Readers do speak a notification when it is shown, so this has
/// some that paint nothing, take a text as their name, and say that they have been shown. It is a
/// status bar, or Orca would say "notification" before every text.
class Announcer final : public QWidget {
public:
    explicit Announcer(Context& context) : QWidget(&context.stage), stage_(context.stage) {
        for (QWidget*& notification : notifications_) {
            notification = new QWidget;
            notification->setObjectName(notificationName);
            notification->setParent(this);
            notification->resize(1, 1);
        }
        setObjectName("announcer");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        resize(1, 1);
        connect(&context.events, &PageEvents::announced, this, &Announcer::say);
        connect(&context.events, &PageEvents::happened, this, &Announcer::report);
        connect(&context.events, &PageEvents::scanned, this, [this](const QString& stop) {
            // One action can light several stops, of which only the last stays.
            const QString before = std::exchange(stop_, stop);
            say(stop);
            if (before != stop) {
                unsaid_.removeAll(before);
            }
        });
        connect(&stage_, &Stage::notified, this, &Announcer::say);
        connect(&stage_, &Stage::surfaceChanged, this, &Announcer::introduceSurface);
    }

private:
    void report(GameId /*game*/, Event event) {
        if (const auto* panel = stage_.page()->boardPanel()) {
            say(wording::eventReport(panel->picture(), event));
        }
    }

    /// A prompt is a dialog, which readers introduce by themselves.
    void introduceSurface() {
        Page* page = stage_.page();
        if (stage_.surface() == page && std::exchange(introduced_, page) != page) {
            say(page->windowTitle());
            say(page->accessibleDescription());
        }
    }

    /// What one action has to say goes out as one text, after the focus has moved.
    void say(const QString& text) {
        if (text.isEmpty() || unsaid_.contains(text)) {
            return;
        }
        if (unsaid_.isEmpty()) {
            QMetaObject::invokeMethod(this, &Announcer::speak, Qt::QueuedConnection);
        }
        unsaid_ << text;
    }

    void speak() {
        setAccessibleName(std::exchange(unsaid_, {}).join('\n'));
        std::ranges::rotate(notifications_, notifications_.begin() + 1);
        notifications_.front()->setAccessibleName(accessibleName());
        for (const QAccessible::Event kind : {QAccessible::ObjectShow, QAccessible::Alert}) {
            QAccessibleEvent event(notifications_.front(), kind);
            QAccessible::updateAccessibility(&event);
        }
    }

    Stage& stage_;
    QPointer<Surface> introduced_;
    QStringList unsaid_;
    QString stop_;
    /// They take turns, because a reader fetches a name some time after it hears of it.
    std::array<QWidget*, 6> notifications_{};
};

QAccessibleInterface* makeInterface(const QString& /*className*/, QObject* object) {
    if (auto* view = qobject_cast<BoardView*>(object)) {
        return new BoardTable(view);
    }
    if (auto* stepper = qobject_cast<Stepper*>(object)) {
        return new StepperValue(stepper);
    }
    if (auto* prompt = qobject_cast<Prompt*>(object)) {
        return new QAccessibleWidget(prompt, QAccessible::Dialog);
    }
    if (auto* announcer = dynamic_cast<Announcer*>(object)) {
        return new QAccessibleWidget(announcer, QAccessible::StatusBar);
    }
    if (object != nullptr && object->objectName() == notificationName) {
        return new QAccessibleWidget(static_cast<QWidget*>(object), QAccessible::Notification);
    }
    auto* button = qobject_cast<QPushButton*>(object);
    return button != nullptr && button->property(optionKind).isValid() ? new OptionButton(button)
                                                                       : nullptr;
}

} // namespace

void serveScreenReaders(Context& context) {
    QAccessible::installFactory(makeInterface);
    new Announcer(context);
}

} // namespace flagday::ui
