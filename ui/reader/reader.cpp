#include "ui/reader/reader.h"

#include "ui/board/board_panel.h"
#include "ui/reader/board_table.h"
#include "ui/reader/stepper_value.h"
#include "ui/wording/cells.h"

namespace flagday::ui {
namespace {

/// Qt 6.4 has no announcement event. Readers do speak a notification when it is shown, so this is
/// one that paints nothing, takes each text as its name, and says that it has been shown.
class Announcer final : public QWidget {
public:
    explicit Announcer(Context& context) : QWidget(&context.stage), stage_(context.stage) {
        setObjectName("announcer");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        resize(1, 1);
        connect(&context.events, &PageEvents::announced, this, &Announcer::say);
        connect(&context.events, &PageEvents::happened, this, &Announcer::report);
        connect(&stage_, &Stage::notified, this, &Announcer::say);
        connect(&stage_, &Stage::surfaceChanged, this, &Announcer::introduceSurface);
    }

private:
    void report(GameId /*game*/, Event event) {
        if (const auto* panel = stage_.page()->findChild<BoardPanel*>()) {
            say(wording::eventReport(panel->picture(), event));
        }
    }

    void introduceSurface() {
        Surface* surface = stage_.surface();
        if (std::exchange(introduced_, surface) != surface) {
            say(surface->windowTitle());
            say(surface->accessibleDescription());
        }
    }

    /// What one action has to say goes out as one text, after the focus has moved.
    void say(const QString& text) {
        if (text.isEmpty()) {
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
    return nullptr;
}

} // namespace

void serveScreenReaders(Context& context) {
    QAccessible::installFactory(makeInterface);
    new Announcer(context);
}

} // namespace flagday::ui
