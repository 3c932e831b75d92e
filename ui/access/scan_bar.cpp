#include "ui/access/scan_bar.h"

#include "ui/access/highlight.h"
#include "ui/access/speech/voice.h"
#include "ui/access/stop_names.h"
#include "ui/access/switch_setup.h"
#include "ui/kit/commands/command_ids.h"

#include <QPainter>

namespace flagday::ui {

namespace {

constexpr double roomyBarInEms = 64;

} // namespace

ScanBar::ScanBar(Context& context, const Scanner& scanner, const PointerKeeper& pointer)
    : context_(context), scanner_(scanner), pointer_(pointer) {
    setObjectName("scanBar");
    connect(&pointer, &PointerKeeper::changed, this, &ScanBar::follow);
    QFont bold = font();
    bold.setBold(true);
    setFont(bold);
}

QString ScanBar::caption() const {
    if (pointer_.strayed()) {
        return tr("The pointer is off this window, so a click cannot reach it. Move it back.");
    }
    if (!context_.stage.isActiveWindow()) {
        return tr("Another window is in front. Click on this one, or press a joystick switch.");
    }
    if (scanner_.resting()) {
        return scanner_.waiting() ? tr("Take your time. Press the switch to go on.")
                                  : tr("Resting. Press the switch to go on.");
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

void ScanBar::follow() {
    update();
    if (const QString text = caption(); text != accessibleName()) {
        setAccessibleName(text);
        const bool speaks = context_.preferences.get(setting::scanSpeech) && hasSystemVoice();
        if (!speaks && context_.stage.isActiveWindow()) {
            emit context_.events.scanned(text);
        }
    }
}

QSize ScanBar::sizeHint() const {
    return {ems(10), ems(2.4)};
}

void ScanBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRect room = rect().adjusted(ems(.8), 0, -ems(.8), 0);
    const QRect middle = paintChips(painter);

    const QRect words(room.topLeft(), QPoint(middle.left() - ems(.4), room.bottom()));
    painter.setPen(palette().link().color());
    if (words.width() > ems(6)) {
        painter.drawText(words, Qt::AlignVCenter | Qt::TextWordWrap, caption());
    }

    const QString forCarer = context_.preferences.get(setting::locked)
                                 ? tr("%1 unlocks").arg(context_.commands.keyName(command::lock))
                                 : tr("Esc gives the mouse back");
    painter.setFont(context_.stage.font());
    painter.setPen(palette().placeholderText().color());
    if (width() >= ems(roomyBarInEms)) {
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
    const int forCarer = width() >= ems(roomyBarInEms) ? ems(15) : 0;
    const QRect taken(std::max(width() - forCarer - total, 0), 0, total, height());
    int left = taken.left() + gap;
    for (const Choice* stop : stops) {
        const QRect chip(left, ems(.3), widthOf(stop), height() - 2 * ems(.3));
        const bool lit = stop == scanner_.lit();
        painter.setPen(Qt::NoPen);
        painter.setBrush(lit ? highlightColour(context_.preferences) : palette().button());
        painter.drawRoundedRect(chip, chip.height() / 2., chip.height() / 2.);
        painter.setPen(lit ? Qt::black : palette().buttonText().color());
        painter.drawText(chip, Qt::AlignCenter | Qt::TextWordWrap, stopName(context_.stage, *stop));
        left += chip.width() + gap;
    }
    return taken;
}

} // namespace flagday::ui
