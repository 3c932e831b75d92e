#pragma once

#include "core/atari/television.h"
#include "ui/kit/preferences.h"

#include <QImage>

namespace flagday::ui {

namespace setting {
inline constexpr ToggleSetting scanLines{"preview/scanLines", true};
inline constexpr ToggleSetting palBlending{"preview/palBlending", true};
} // namespace setting

atari::Television televisionOf(const Preferences& preferences);

/// The size of a picture of this height, at the standard's aspect.
QSize tubeSize(atari::Tv tv, int height);
/// The largest picture for so many device pixels. It gives up a little room if every scan line
/// can then have the same height.
QSize fittingTubeSize(atari::Tv tv, QSize room);

inline constexpr QRect wholeFrame(0, 0, atari::Frame::width, atari::Frame::height);

/// A part of a frame at any size, blurred only where a device pixel straddles two of the Atari's.
QImage tubeImage(const atari::Frame& frame, atari::Television television, QSize size,
                 QRect part = wholeFrame);

} // namespace flagday::ui
