#pragma once

#include <QColor>
#include <QImage>

#include <string_view>

namespace flagday::ui {

/// One picture of a sheet. A sheet is text: pictures stand side by side with a space between
/// them, `.` is clear, and `#`, `o` and `+` are the three inks.
struct Sprite {
    std::string_view sheet;
    int index = 0;

    explicit operator bool() const { return !sheet.empty(); }
};

struct Inks {
    QColor main;
    QColor second;
    QColor third;
};

/// The sprite with each of its pixels as a square of `unit` device pixels.
QImage paintSprite(Sprite sprite, const Inks& inks, int unit = 1);

/// Draws an image of device pixels in the middle of `area`, on whole pixels at any screen scale.
void drawCrisp(QPainter& painter, const QRectF& area, const QImage& image);

} // namespace flagday::ui
