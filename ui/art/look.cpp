#include "ui/art/look.h"

#include "core/atari/palette.h"

namespace flagday::ui {

QColor Look::colour(Hue hue, int luminance) const {
    constexpr std::array palHues{0x0, 0x1, 0x3, 0x4, 0x6, 0x7, 0x8, 0x9, 0xB, 0xE};
    constexpr std::array ntscHues{0x0, 0x3, 0x4, 0x5, 0x7, 0x8, 0x9, 0xA, 0xD, 0x2};
    const int code = (tv == atari::Tv::Pal ? palHues : ntscHues)[static_cast<std::size_t>(hue)];
    return QColor::fromRgb(atari::palette(tv)[code * 16 + luminance]);
}

} // namespace flagday::ui
