#pragma once

#include "core/atari/trace.h"

#include <QWidget>

namespace flagday::ui {

/// A scan line's 114 cycles from left to right: who had each, and which registers were written.
/// Each use has a letter as well as a colour.
class CycleStrip : public QWidget {
    Q_OBJECT

public:
    CycleStrip();

    void setLine(const atari::LineTrace& line);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QRect cellOf(int cycle) const;
    void paintWrites(QPainter& painter) const;
    void paintRuler(QPainter& painter) const;

    atari::LineTrace line_;
};

QLayout* makeCycleLegend();

} // namespace flagday::ui
