#include "ui/access/scan_bar.h"

#include "ui/access/highlight.h"
#include "ui/access/stop_names.h"

#include <QPainter>

namespace flagday::ui {

ScanBar::ScanBar(Context& context, const Scanner& scanner) : context_(context), scanner_(scanner) {
    setFixedHeight(ems(2.6));
    QFont bold = font();
    bold.setBold(true);
    setFont(bold);
}

QString ScanBar::caption() const {
    if (scanner_.resting()) {
        return tr("Resting. Press the switch to go on.");
    }
    if (const Choice* lit = scanner_.lit()) {
        return stopName(context_.stage, *lit);
    }
    return scanner_.upcoming(1).empty() ? QString() : tr("Press the switch to step.");
}

std::vector<const Choice*> ScanBar::chips() const {
    std::vector<const Choice*> chips;
    for (const Choice& stop : scanner_.group().children) {
        const bool onBoardAlone = !stop.cells.empty() && stop.name.empty();
        if (!scanner_.resting() && stop.controls.empty() && !onBoardAlone) {
            chips.push_back(&stop);
        }
    }
    return chips;
}

void ScanBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRect room = rect().adjusted(ems(.8), 0, -ems(.8), 0);
    const QRect middle = paintChips(painter);

    const int captionWidth = scanner_.resting() ? room.width() : middle.left() - room.left();
    painter.setPen(highlightColour(context_.preferences));
    painter.drawText(room, scanner_.resting() ? Qt::AlignCenter : Qt::AlignVCenter,
                     fontMetrics().elidedText(caption(), Qt::ElideRight, captionWidth));

    const QString forCarer = tr("Esc gives the mouse back");
    painter.setFont(context_.stage.font());
    painter.setPen(palette().placeholderText().color());
    if (painter.fontMetrics().horizontalAdvance(forCarer) < room.right() - middle.right()) {
        painter.drawText(room, Qt::AlignVCenter | Qt::AlignRight, forCarer);
    }
}

QRect ScanBar::paintChips(QPainter& painter) const {
    const std::vector<const Choice*> stops = chips();
    const int gap = ems(.5);
    const int widest = (width() - gap) / std::max(static_cast<int>(stops.size()), 1) - gap;
    const auto widthOf = [&](const Choice* stop) {
        const int text = fontMetrics().horizontalAdvance(stopName(context_.stage, *stop));
        return std::min(std::max(text + ems(1.6), ems(5)), widest);
    };
    int total = gap;
    for (const Choice* stop : stops) {
        total += widthOf(stop) + gap;
    }
    const QRect taken((width() - total) / 2, 0, total, height());
    int left = taken.left() + gap;
    for (const Choice* stop : stops) {
        const QRect chip(left, ems(.3), widthOf(stop), height() - 2 * ems(.3));
        const bool lit = stop == scanner_.lit();
        painter.setPen(Qt::NoPen);
        painter.setBrush(lit ? highlightColour(context_.preferences) : palette().button());
        painter.drawRoundedRect(chip, chip.height() / 2., chip.height() / 2.);
        painter.setPen(lit ? Qt::black : palette().buttonText().color());
        painter.drawText(chip, Qt::AlignCenter, stopName(context_.stage, *stop));
        left += chip.width() + gap;
    }
    return taken;
}

} // namespace flagday::ui
