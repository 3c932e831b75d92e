#pragma once

#include "ui/kit/context.h"

namespace flagday::ui {

/// The way in for someone who has nothing but the switch: hold it on the home page, then let go.
/// It only listens, so a shorter press does whatever it always does.
class HomeHold : public QObject {
    Q_OBJECT

public:
    explicit HomeHold(Context& context);

    void setSwitch(bool down);
    void cancel();

signals:
    void completed();

private:
    void askToLetGo();

    Stage& stage_;
    Alarm longEnough_;
    QPointer<Prompt> letGo_;
};

} // namespace flagday::ui
