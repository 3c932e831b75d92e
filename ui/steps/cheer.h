#pragma once

#include "ui/art/look.h"
#include "ui/kit/time.h"

#include <QWidget>

namespace flagday::ui {

/// A clear sheet over a page, on which large stars fly out from where a good move was made.
class Cheer final : public QWidget {
public:
    static constexpr Millis burstTime{1100};

    /// With `still`, the stars stand in a ring and do not fly.
    Cheer(QWidget& page, Time& time, Look look, bool still);

    /// `from` is in the page's coordinates, and `reach` is how far the stars go.
    void burst(QPointF from, double reach, Millis delay = {});

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Burst {
        QPointF from;
        double reach;
        Millis begins;
    };

    void advance();

    Time& time_;
    Look look_;
    bool still_;
    std::vector<Burst> bursts_;
    Alarm nextFrame_{time_, [this] { advance(); }};
};

} // namespace flagday::ui
