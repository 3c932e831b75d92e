#pragma once

#include "ui/art/look.h"

#include <QImage>

namespace flagday::ui {

/// A cat, a dog, an owl, a frog, a fish, a rabbit, a bear and a robot. The numbers are stored.
inline constexpr int playerPictureCount = 8;

/// One of them on a dark plate, as large as fits in `room` device pixels. A higher number wraps.
QImage paintPlayerPicture(int picture, QSize room, Look look);

} // namespace flagday::ui
