#pragma once

#include <QWidget>

namespace flagday::ui {

/// A frame round the target and a ring that fills in its middle, where it holds the gaze still.
class DwellRing : public QWidget {
public:
    explicit DwellRing(QWidget& window);

    void showOn(QRect target, double progress);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    double progress_ = 0;
};

} // namespace flagday::ui
