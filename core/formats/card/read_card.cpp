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

/// A whole 4K screen. Anything larger is shrunk as it is decoded, which bounds the memory.
constexpr double mostScannedPixels = 9e6;

QSize shrunkTo(double mostPixels, QSize size) {
    const double shrink = std::sqrt(mostPixels / size.width() / size.height());
    return shrink < 1 ? (size * shrink).expandedTo({1, 1}) : size;
}

Read<Contents> readCodeOfCard(const QString& text) {
    return readShareCodes(text).value_or(
        ReadError{hasQrCodes() ? ReadError::Code::NoCodeInPicture : ReadError::Code::NoQrReader});
}

Read<Contents> decodeAndScan(const QByteArray& bytes, const char* format) {
    const auto image = decodePicture(bytes, format, mostScannedPixels);
    return image ? readCodeOfCard(scanQrCode(*image)) : image.error();
}

} // namespace

bool isJpeg(QByteArrayView bytes) {
    return bytes.startsWith("\xff\xd8\xff");
}

Read<QImage> decodePicture(QByteArray bytes, const char* format, double mostPixels) {
    // Qt's own limit is below ours, and a picture of 16 bits a channel takes eight bytes a pixel.
    static std::once_flag raised;
    std::call_once(raised, QImageReader::setAllocationLimit, 8 * maxMegapixels);
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, format);
    const QSize size = reader.size();
    if (auto error = checkPixels(size.width(), size.height())) {
        return *error;
    }
    if (shrunkTo(mostPixels, size) != size) {
        reader.setScaledSize(shrunkTo(mostPixels, size));
    }
    const QImage image = reader.read();
    return image.isNull() ? Read<QImage>(ReadError{ReadError::Code::DamagedPicture}) : image;
}

std::optional<Read<Contents>> readCard(const QByteArray& bytes) {
    if (isJpeg(bytes)) {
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
    return readCodeOfCard(text.isEmpty()
                              ? scanQrCode(image.scaled(shrunkTo(mostScannedPixels, image.size())))
                              : text);
}

} // namespace flagday::formats
