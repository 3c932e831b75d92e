#pragma once

#include <QImage>

namespace flagday::formats {

/// A pixel for each module, black on white, with the quiet zone around it.
QImage makeQrCode(const QString& text);

/// Empty if the image has no QR code that can be read.
QString scanQrCode(const QImage& image);

} // namespace flagday::formats
