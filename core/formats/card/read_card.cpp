#include "core/formats/card/read_card.h"

#include "core/formats/card/png.h"
#include "core/formats/card/qr.h"
#include "core/formats/limits.h"
#include "core/formats/share_code.h"

#include <QBuffer>
#include <QImageReader>

#include <cmath>
#include <mutex>

namespace flagday::formats {
namespace {

constexpr QByteArrayView jpegSignature = "\xff\xd8\xff";

/// A whole 4K screen. Anything larger is shrunk as it is decoded, which bounds the memory.
constexpr double mostScannedPixels = 9e6;

QSize scannedSize(QSize size) {
    const double shrink = std::sqrt(mostScannedPixels / size.width() / size.height());
    return shrink < 1 ? (size * shrink).expandedTo({1, 1}) : size;
}

Read<Contents> readCodeOfCard(const QString& text) {
    return readShareCodes(text).value_or(ReadError{ReadError::Code::NoCodeInPicture});
}

Read<Contents> decodeAndScan(QByteArray bytes, const char* format) {
    // Qt's own limit is below ours, and a picture of 16 bits a channel takes eight bytes a pixel.
    static std::once_flag raised;
    std::call_once(raised, QImageReader::setAllocationLimit, 8 * maxMegapixels);
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, format);
    const QSize size = reader.size();
    if (auto error = checkPixels(size.width(), size.height())) {
        return *error;
    }
    if (scannedSize(size) != size) {
        reader.setScaledSize(scannedSize(size));
    }
    const QImage image = reader.read();
    return image.isNull() ? ReadError{ReadError::Code::DamagedPicture}
                          : readCodeOfCard(scanQrCode(image));
}

} // namespace

std::optional<Read<Contents>> readCard(const QByteArray& bytes) {
    if (bytes.startsWith(jpegSignature)) {
        return decodeAndScan(bytes, "jpeg");
    }
    if (!isPng(bytes)) {
        return std::nullopt;
    }
    const auto png = vetPng(bytes);
    if (!png) {
        return png.error();
    }
    return png->cardText.isEmpty() ? decodeAndScan(png->picture, "png")
                                   : readCodeOfCard(QString::fromLatin1(png->cardText));
}

Read<Contents> readImage(const QImage& image) {
    if (auto error = checkPixels(image.width(), image.height())) {
        return *error;
    }
    const QString text = image.text(cardKeyword);
    return readCodeOfCard(text.isEmpty() ? scanQrCode(image.scaled(scannedSize(image.size())))
                                         : text);
}

} // namespace flagday::formats
