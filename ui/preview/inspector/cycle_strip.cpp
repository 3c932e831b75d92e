#include "ui/preview/inspector/cycle_strip.h"

#include "ui/art/look.h"
#include "ui/kit/controls/pixel_view.h"
#include "ui/kit/controls/widgets.h"
#include "ui/preview/inspector/inspector_words.h"

#include <QPainter>

namespace flagday::ui {
namespace {

struct UseStyle {
    atari::CycleUse use;
    char letter;
    Hue hue;
    int luminance;
};

constexpr std::array useStyles{UseStyle{atari::CycleUse::Cpu, 'C', Hue::Green, 12},
                               UseStyle{atari::CycleUse::Halted, '-', Hue::Grey, 4},
                               UseStyle{atari::CycleUse::Refresh, 'R', Hue::Grey, 12},
                               UseStyle{atari::CycleUse::MissileDma, 'M', Hue::Pink, 12},
                               UseStyle{atari::CycleUse::PlayerDma, 'P', Hue::Red, 10},
                               UseStyle{atari::CycleUse::DisplayListDma, 'L', Hue::Gold, 14},
                               UseStyle{atari::CycleUse::ScreenDma, 'S', Hue::Teal, 12},
                               UseStyle{atari::CycleUse::GlyphDma, 'G', Hue::Blue, 10}};

// From the top, in ems.
constexpr int labelRows = 2;
constexpr double labelHeight = .95;
constexpr double cellsTop = 2.3;
constexpr double cellsHeight = 1.5;
constexpr double stripHeight = 5.1;

constexpr int cyclesPerNumber = 10;
constexpr int clocksPerCycle = 2;
constexpr int firstBrightLuminance = 8;

void paintUse(QPainter& painter, const QRect& cell, const UseStyle& style) {
    painter.fillRect(cell, Look().colour(style.hue, style.luminance));
    painter.setPen(style.luminance >= firstBrightLuminance ? Qt::black : Qt::white);
    painter.drawText(cell, Qt::AlignCenter | Qt::TextDontClip, QChar(style.letter));
}

} // namespace

CycleStrip::CycleStrip() {
    setFixedHeight(ems(stripHeight));
    setAccessibleName(tr("The line's cycles"));
}

void CycleStrip::setLine(const atari::LineTrace& line) {
    line_ = line;
    setAccessibleDescription(describeCycles(line));
    update();
}

void CycleStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    QFont small = font();
    small.setPixelSize(ems(.7));
    painter.setFont(small);
    paintWrites(painter);
    paintRuler(painter);

    small.setPixelSize(std::clamp(width() / atari::cyclesPerLine + 1, 1, ems(.7)));
    painter.setFont(small);
    for (int cycle = 0; cycle < atari::cyclesPerLine; ++cycle) {
        paintUse(painter, cellOf(cycle),
                 *std::ranges::find(useStyles, line_.cycles[cycle], &UseStyle::use));
    }
}

QRect CycleStrip::cellOf(int cycle) const {
    const auto edge = [this](int index) { return index * width() / atari::cyclesPerLine; };
    return {edge(cycle), ems(cellsTop), edge(cycle + 1) - edge(cycle) - 1, ems(cellsHeight)};
}

void CycleStrip::paintWrites(QPainter& painter) const {
    painter.setPen(palette().link().color());
    painter.setBrush(palette().link());
    int row = 0;
    for (const atari::RegisterWrite& write : line_.writes) {
        const QString text = nameOfRegister(write.address) + ' ' + dollarHex(write.value);
        const int length = painter.fontMetrics().horizontalAdvance(text);
        const QPoint tip(cellOf(write.cycle).center().x(), ems(cellsTop) - 1);
        const QRect label(std::max(std::min(tip.x() - length / 2, width() - length), 0),
                          row * ems(labelHeight), length, ems(labelHeight));
        painter.drawText(label, Qt::AlignCenter | Qt::TextDontClip, text);
        painter.drawLine(tip, {tip.x(), label.bottom()});
        painter.drawPolygon(QPolygon({tip, tip + QPoint(-3, -4), tip + QPoint(3, -4)}));
        // Neighbours take turns, so that their labels do not meet.
        row = (row + 1) % labelRows;
    }
}

void CycleStrip::paintRuler(QPainter& painter) const {
    const QRect visible = cellOf(atari::Frame::firstClock / clocksPerCycle) |
                          cellOf(atari::Frame::endClock / clocksPerCycle - 1);
    painter.fillRect(visible.left(), visible.bottom() + 3, visible.width(), 2, palette().text());
    painter.setPen(palette().placeholderText().color());
    for (int cycle = 0; cycle < atari::cyclesPerLine; cycle += cyclesPerNumber) {
        painter.drawText(cellOf(cycle).translated(0, ems(cellsHeight)),
                         Qt::AlignCenter | Qt::TextDontClip, QString::number(cycle));
    }
}

QLayout* makeCycleLegend() {
    QHBoxLayout* legend = makeRow({});
    const auto add = [legend](const QString& name,
                              const std::function<void(QPainter&, const QRect&)>& paint) {
        auto* key = new PixelView({.9, 1.1}, [paint](QSize room) {
            QImage image(room, QImage::Format_ARGB32_Premultiplied);
            image.fill(Qt::transparent);
            QPainter painter(&image);
            QFont font = painter.font();
            font.setPixelSize(room.height() * 2 / 3);
            painter.setFont(font);
            paint(painter, image.rect());
            return image;
        });
        key->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        auto* entry = new QHBoxLayout;
        entry->setSpacing(ems(.3));
        entry->addWidget(key);
        entry->addWidget(makeLabel(name));
        legend->addLayout(entry);
    };
    for (const UseStyle& style : useStyles) {
        add(nameOfUse(style.use),
            [style](QPainter& painter, const QRect& key) { paintUse(painter, key, style); });
    }
    add(CycleStrip::tr("Beam in the picture"), [](QPainter& painter, const QRect& key) {
        painter.fillRect(0, key.center().y(), key.width(), 2, QPalette().text());
    });
    return legend;
}

} // namespace flagday::ui
