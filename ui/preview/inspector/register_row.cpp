#include "ui/preview/inspector/register_row.h"

#include "core/atari/palette.h"
#include "core/atari/registers.h"
#include "ui/kit/controls/widgets.h"
#include "ui/preview/inspector/inspector_words.h"

#include <QPainter>

namespace flagday::ui {
namespace {

constexpr int swatchesPerRow = 5;
constexpr int swatchRows = 2;
constexpr int firstLightGrey = 128;

} // namespace

RegisterRow::RegisterRow() {
    setFixedHeight(ems(2.1 * swatchRows));
    setAccessibleName(tr("Colour registers"));
}

void RegisterRow::setRegisters(const atari::PictureRegisters& registers, atari::Tv tv) {
    swatches_.clear();
    std::uint16_t address = atari::reg::Colpm0;
    for (const std::uint8_t code : registers.colours) {
        swatches_.push_back({nameOfRegister(address++), dollarHex(code), atari::palette(tv)[code]});
    }
    // It ends the players' row, which leaves the playfield's five colours a row of their own.
    swatches_.insert(swatches_.begin() + swatchesPerRow - 1,
                     {nameOfRegister(atari::reg::Chbase), dollarHex(registers.chbase),
                      palette().alternateBase().color()});
    QStringList spoken;
    for (const Swatch& swatch : swatches_) {
        spoken << swatch.name + ' ' + swatch.value;
    }
    setAccessibleDescription(spoken.join(", "));
    update();
}

void RegisterRow::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont small = font();
    small.setPixelSize(ems(.7));
    painter.setFont(small);
    const QSize size(width() / swatchesPerRow, height() / swatchRows);
    int index = 0;
    for (const Swatch& swatch : swatches_) {
        const auto [row, column] = std::div(index++, swatchesPerRow);
        const QRectF place = QRectF(QPoint(column * size.width(), row * size.height()), size)
                                 .adjusted(1.5, 1.5, -1.5, -1.5);
        painter.setPen(palette().light().color());
        painter.setBrush(swatch.colour);
        painter.drawRoundedRect(place, 5, 5);
        painter.setPen(qGray(swatch.colour.rgb()) >= firstLightGrey ? Qt::black : Qt::white);
        painter.drawText(place, Qt::AlignCenter, swatch.name + '\n' + swatch.value);
    }
}

} // namespace flagday::ui
