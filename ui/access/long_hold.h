#pragma once

#include "ui/kit/context.h"

#include <QPointer>

namespace flagday::ui {

/// The way in for someone who has nothing but the switch: hold it on any page, then let go. It only
/// listens, so a shorter press does whatever it always does.
class LongHold : public QObject {
    Q_OBJECT

public:
    explicit LongHold(Context& context);

    void setSwitch(const QString& input, bool down);
    /// For a hold that is part of something else, such as a drag.
    void cancel();
    /// Whether this input is being held, or has only just been let go.
    bool follows(const QString& input) const { return input == input_; }

signals:
    void completed(const QString& input);

protected:
    bool eventFilter(QObject* receiver, QEvent* event) override;

private:
    void askToLetGo();
    void end();

    Stage& stage_;
    Alarm longEnough_;
    /// It is set from a release until that release has lasted long enough to end the hold.
    Alarm gapEnds_;
    bool extended_ = false;
    QString input_;
    QPoint pointer_;
    QPointer<Prompt> letGo_;
};

/// Closes a menu or a system dialog, which cannot be scanned. False if none was open.
bool closeUnscannable(Stage& stage);

} // namespace flagday::ui
