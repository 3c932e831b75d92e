#pragma once

#include "core/catalog/review.h"
#include "ui/kit/preferences.h"

#include <QAbstractSlider>

namespace flagday::ui {

/// The length of a replay as a bar to click and drag, with a sign at each remark. Its value is in
/// milliseconds.
class Timeline : public QAbstractSlider {
    Q_OBJECT
    // Screen readers count in steps.
    Q_PROPERTY(int step MEMBER step_ WRITE stepChosen)
    Q_PROPERTY(int steps MEMBER steps_ CONSTANT)

public:
    Timeline(const Preferences& preferences, Millis length, int steps);

    void setRemarks(const std::vector<catalog::Remark>& remarks, const History& history);
    /// Sends no signal.
    void showMoment(Millis moment, int step);
    QSize sizeHint() const override;

signals:
    void dragged(flagday::Millis moment);
    /// This is sent when a remark's sign is clicked.
    void remarkChosen(int move);
    void stepChosen(int step);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* /*event*/) override { setSliderDown(false); }

private:
    struct Sign {
        Millis at;
        catalog::Remark remark;
    };

    QRectF track() const;
    double xOf(Millis moment) const;
    const Sign* signAt(QPointF point) const;
    void paintSign(QPainter& painter, const Sign& sign) const;

    const Preferences& preferences_;
    int steps_;
    int step_ = 0;
    std::vector<Sign> signs_;
};

} // namespace flagday::ui
