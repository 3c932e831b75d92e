#include "ui/reader/reader.h"

#include "ui/board/board_panel.h"
#include "ui/kit/widgets.h"
#include "ui/reader/board_table.h"
#include "ui/reader/option_button.h"
#include "ui/reader/stepper_value.h"
#include "ui/wording/cells.h"

namespace flagday::ui {
namespace {

/// Qt 6.4 has no announcement event. Readers do speak a notification when it is shown, so this is
/// one that paints nothing, takes each text as its name, and says that it has been shown.
class Announcer final : public QWidget {
public:
    Announcer(Context& context, QWidget* parent) : QWidget(parent), stage_(context.stage) {
        setObjectName("announcer");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        resize(1, 1);
        connect(&context.events, &PageEvents::announced, this, &Announcer::say);
        connect(&context.events, &PageEvents::happened, this, &Announcer::report);
        connect(&context.events, &PageEvents::scanned, this, &Announcer::say);
        connect(&stage_, &Stage::notified, this, &Announcer::say);
        connect(&stage_, &Stage::surfaceChanged, this, &Announcer::introduceSurface);
    }

private:
    void report(GameId /*game*/, Event event) {
        if (const auto* panel = stage_.page()->findChild<BoardPanel*>()) {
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
        for (const QAccessible::Event kind : {QAccessible::ObjectShow, QAccessible::Alert}) {
            QAccessibleEvent event(this, kind);
            QAccessible::updateAccessibility(&event);
        }
    }

    Stage& stage_;
    QPointer<Surface> introduced_;
    QStringList unsaid_;
};

/// Within a status bar, Orca does not say "notification" before every text.
class AnnouncerBar final : public QWidget {
public:
    explicit AnnouncerBar(Context& context) : QWidget(&context.stage) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        resize(1, 1);
        new Announcer(context, this);
    }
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
        return new QAccessibleWidget(announcer, QAccessible::Notification);
    }
    if (auto* bar = dynamic_cast<AnnouncerBar*>(object)) {
        return new QAccessibleWidget(bar, QAccessible::StatusBar);
    }
    auto* button = qobject_cast<QPushButton*>(object);
    return button != nullptr && button->property(optionKind).isValid() ? new OptionButton(button)
                                                                       : nullptr;
}

} // namespace

void serveScreenReaders(Context& context) {
    QAccessible::installFactory(makeInterface);
    new AnnouncerBar(context);
}

} // namespace flagday::ui
