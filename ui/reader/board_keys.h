#pragma once

#include "ui/kit/context.h"

#include <QSet>

class QKeyEvent;

namespace flagday::ui {

class Announcer;
class BoardView;

/// The keys with which a board is read: those that say something, those that jump to its edges, and
/// those that look round it without playing.
class BoardKeys final : public QObject {
    Q_OBJECT

public:
    BoardKeys(Context& context, Announcer& announcer);

protected:
    bool eventFilter(QObject* receiver, QEvent* event) override;

private:
    void addCommands();
    void offerOn(Page* page);
    bool take(BoardView& view, const QKeyEvent& key, bool pressed);
    /// With `everyKey`, also those that the page on top has no use for.
    QStringList keyLines(bool everyKey) const;
    void introduceKeys();

    Context& context_;
    Announcer& announcer_;
    /// Each key is told once, on the first board that has a use for it.
    QSet<QString> told_;
};

} // namespace flagday::ui
