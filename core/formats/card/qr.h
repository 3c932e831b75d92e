#pragma once

#include <QImage>

namespace flagday::formats {

/// False in a build without zxing-cpp, where no code can be made or read.
bool hasQrCodes();

/// A pixel for each module, black on white, with the quiet zone around it.
QImage makeQrCode(const QString& text);

/// A line for each different QR code that can be read.
QString scanQrCodes(const QImage& image);

} // namespace flagday::formats
