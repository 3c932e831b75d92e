#pragma once

#include "ui/kit/context.h"
#include "ui/preview/stick_queue.h"

#include <map>
#include <optional>

class QKeyEvent;

namespace flagday::ui {

/// Keeps a contact closed for as long as the key that closed it is down. An action does not say
/// which key sent it, or when that is let go, so this watches the keys on their way in.
class HeldKeys : public QObject {
public:
    HeldKeys(Time& time, StickQueue& queue);

    /// Ties the contact to the key that is being pressed. With no such key, it is only pushed.
    void hold(Contact contact);
    void releaseAll();

protected:
    bool eventFilter(QObject* receiver, QEvent* event) override;

private:
    struct HeldKey {
        Contact contact;
        /// The timestamp of a release that may yet turn out to be the key repeating.
        std::optional<quint64> releasedAt;
    };

    void press(const QKeyEvent& event);
    void release(const QKeyEvent& event);
    void settleReleases();

    StickQueue& queue_;
    std::optional<int> pressing_;
    std::map<int, HeldKey> held_;
    Alarm settles_;
};

} // namespace flagday::ui
