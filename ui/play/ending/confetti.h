#pragma once

#include "ui/art/look.h"
#include "ui/kit/time.h"

#include <QWidget>

namespace flagday::ui {

/// A short shower of red, white and blue over a won board. It deletes itself when it has fallen.
class Confetti : public QWidget {
public:
    Confetti(Time& time, Look look, int pieces);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void fall();

    Time& time_;
    Millis thrown_;
    Look look_;
    int pieces_;
    Alarm nextFrame_;
};

} // namespace flagday::ui
