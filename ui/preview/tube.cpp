#include "ui/preview/tube.h"

namespace flagday::ui {
namespace {

/// The share of its height that a picture keeps, at least, when it shrinks to whole scan lines.
constexpr double leastKeptShare = 0.8;

int roundedUp(int length, int unit) {
    return (length + unit - 1) / unit * unit;
}

} // namespace

atari::Television televisionOf(const Preferences& preferences) {
    return {preferences.look().tv, preferences.get(setting::palBlending),
            preferences.get(setting::scanLines)};
}

QSize tubeSize(atari::Tv tv, int height) {
    return {qRound(height * atari::displayAspect(tv)), height};
}

QSize fittingTubeSize(atari::Tv tv, QSize room) {
    const int height =
        std::max(std::min(room.height(), qFloor(room.width() / atari::displayAspect(tv))), 1);
    const int whole = height - height % atari::Frame::height;
    return tubeSize(tv, whole >= leastKeptShare * height ? whole : height);
}

QImage tubeImage(const atari::Frame& frame, atari::Television television, QSize size, QRect part) {
    // A line and its gap need a device pixel each.
    television.showsScanLines &= size.height() >= 2 * part.height();
    const atari::RgbImage light = television.show(frame);
    const QImage whole(reinterpret_cast<const uchar*>(light.pixels.data()), light.width,
                       light.height, QImage::Format_RGB32);
    const QImage small =
        whole.copy(QTransform::fromScale(1, television.showsScanLines ? 2 : 1).mapRect(part));
    return small
        .scaled(roundedUp(size.width(), small.width()), roundedUp(size.height(), small.height()))
        .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace flagday::ui
