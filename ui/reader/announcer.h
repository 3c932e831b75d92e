#pragma once

#include "ui/kit/context.h"

#include <QAccessible>
#include <QPointer>

#include <array>
#include <memory>

namespace flagday::ui {

/// The event that makes a screen reader speak a text that has no place on the screen.
enum class AnnounceBy : std::uint8_t {
    /// Before Qt 6.8, on Linux: an object with the notification role is renamed and shown.
    Showing,
    /// Before Qt 6.8, on Windows: of all events only a changed string value reaches UI Automation
    /// as a notification. An alert would not be spoken, and would chime past our mute.
    StringValue,
    /// From Qt 6.8, on every system.
    Announcement,
};

/// The one that this build uses.
AnnounceBy announcementRoute();
std::unique_ptr<QAccessibleEvent> makeAnnouncement(QWidget* notification, const QString& text,
                                                   AnnounceBy route);

/// Tells screen readers of results, notices, pages and the scan's stops. It is a status bar, or
/// Orca would say "notification" before every text.
class Announcer final : public QWidget {
    Q_OBJECT

public:
    /// The object name of its children, which paint nothing.
    static constexpr const char* notificationName = "notification";

    explicit Announcer(Context& context);

    /// What one action has to say goes out as one text, after the focus has moved.
    void say(const QString& text);

private:
    void report(GameId game, Event event);
    void introduceSurface();
    void speak();

    Stage& stage_;
    QPointer<Surface> introduced_;
    QStringList unsaid_;
    QString stop_;
    /// They take turns, because a reader fetches a name some time after it hears of it.
    std::array<QWidget*, 6> notifications_{};
};

} // namespace flagday::ui
