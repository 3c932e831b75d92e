#pragma once

#include "ui/kit/preferences.h"

#include <QWidget>

namespace flagday::ui {

/// Values against the number of the game, as dots and a line through or under them.
class Chart final : public QWidget {
public:
    struct Data {
        QPolygonF dots;
        QPolygonF line;
        /// Names a value on the upright axis.
        std::function<QString(double)> label;
        /// These labels stand under the two ends of the chart.
        QString first;
        QString last;

        QRectF bounds() const { return QPolygonF(dots + line).boundingRect(); }
    };

    /// `facts` says the same in words.
    Chart(const Preferences& preferences, Data drawn, const QString& facts);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Preferences& preferences_;
    Data data_;
};

} // namespace flagday::ui
