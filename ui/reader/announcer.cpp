#include "ui/reader/announcer.h"

#include "ui/board/board_panel.h"
#include "ui/wording/cells.h"

namespace flagday::ui {

AnnounceBy announcementRoute() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    return AnnounceBy::Announcement;
#elif defined(Q_OS_WIN)
    return AnnounceBy::StringValue;
#else
    return AnnounceBy::Showing;
#endif
}

std::unique_ptr<QAccessibleEvent> makeAnnouncement(QWidget* notification, const QString& text,
                                                   AnnounceBy route) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    if (route == AnnounceBy::Announcement) {
        return std::make_unique<QAccessibleAnnouncementEvent>(notification, text);
    }
#endif
    if (route == AnnounceBy::StringValue) {
        return std::make_unique<QAccessibleValueChangeEvent>(notification, text);
    }
    return std::make_unique<QAccessibleEvent>(notification, QAccessible::ObjectShow);
}

Announcer::Announcer(Context& context) : QWidget(&context.stage), stage_(context.stage) {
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
    // A key turns a mode on or off with no control in focus to tell of it.
    connect(&context.commands, &CommandTable::triggered, this,
            [this, &commands = context.commands](const Command& command) {
                if (const QAction* action = commands.find(command.id)->action;
                    action->isCheckable() && !stage_.awaitsAnswer()) {
                    const QString words = action->isChecked() ? tr("%1, on") : tr("%1, off");
                    say(words.arg(plainText(action->text())));
                }
            });
    connect(&stage_, &Stage::surfaceChanged, this, &Announcer::introduceSurface);
}

void Announcer::say(const QString& text) {
    if (text.isEmpty() || unsaid_.contains(text)) {
        return;
    }
    if (unsaid_.isEmpty()) {
        QMetaObject::invokeMethod(this, &Announcer::speak, Qt::QueuedConnection);
    }
    unsaid_ << text;
}

/// A replay tells its own steps.
void Announcer::report(GameId /*game*/, Event event) {
    const Page& page = *stage_.page();
    if (page.boardPanel() != nullptr && (page.subject().live || !page.subject().record)) {
        say(wording::eventReport(page.boardPanel()->picture(), event));
    }
}

/// A prompt is a dialog, which readers introduce by themselves.
void Announcer::introduceSurface() {
    Page* page = stage_.page();
    if (stage_.surface() == page && std::exchange(introduced_, page) != page) {
        // The page may have said something already, which belongs after its name.
        const QStringList earlier = unsaid_;
        say(page->windowTitle());
        std::ranges::rotate(unsaid_, unsaid_.begin() + earlier.size());
        say(page->accessibleDescription());
    }
}

void Announcer::speak() {
    setAccessibleName(std::exchange(unsaid_, {}).join('\n'));
    std::ranges::rotate(notifications_, notifications_.begin() + 1);
    notifications_.front()->setAccessibleName(accessibleName());
    QAccessible::updateAccessibility(
        makeAnnouncement(notifications_.front(), accessibleName(), announcementRoute()).get());
}

} // namespace flagday::ui
