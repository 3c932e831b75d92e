#include "core/formats/card/read_card.h"

#include "core/formats/card/png.h"
#include "core/formats/card/qr.h"
#include "core/formats/limits.h"
#include "core/formats/native/share_code.h"

#include <QBuffer>
#include <QImageReader>
#include <QtEndian>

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

/// Walks the markers as a decoder does, so that a thumbnail's scans do not count.
int countJpegScans(QByteArrayView bytes) {
    enum Marker : std::uint8_t {
        FirstWithLength = 0xc0,
        FirstRestart = 0xd0,
        End = 0xd9,
        Scan = 0xda,
        Fill = 0xff
    };
    const auto byteAt = [&](qsizetype index) { return static_cast<std::uint8_t>(bytes[index]); };
    int scans = 0;
    for (qsizetype index = 0; index + 3 < bytes.size(); ++index) {
        const int marker = byteAt(index) == Fill ? byteAt(index + 1) : 0;
        if (marker == End) {
            break;
        }
        if (marker >= FirstWithLength && marker != Fill &&
            (marker < FirstRestart || marker > End)) {
            scans += marker == Scan ? 1 : 0;
            index += 1 + qFromBigEndian<quint16>(bytes.data() + index + 2);
        }
    }
    return scans;
}

/// Empty unless the bytes begin as a kind of picture that no card is read from.
QString otherPictureFormat(QByteArrayView bytes) {
    const auto hasAt = [&](qsizetype index, QByteArrayView mark) {
        return bytes.size() > index && bytes.sliced(index).startsWith(mark);
    };
    return hasAt(0, "GIF87a") || hasAt(0, "GIF89a")      ? "GIF"
           : hasAt(0, "RIFF") && hasAt(8, "WEBP")        ? "WebP"
           : hasAt(4, "ftypavif")                        ? "AVIF"
           : hasAt(4, "ftyphei") || hasAt(4, "ftypmif1") ? "HEIC"
           : hasAt(0, "BM") && hasAt(6, {"\0\0\0\0", 4}) ? "BMP"
                                                         : "";
}

Read<Contents> decodeAndScan(const QByteArray& bytes, const char* format) {
    const auto image = decodePicture(bytes, format, mostScannedPixels);
    return image ? readCodeOfCard(scanQrCodes(*image)) : image.error();
}

} // namespace

bool isJpeg(QByteArrayView bytes) {
    return bytes.startsWith("\xff\xd8\xff");
}

Read<QImage> decodePicture(QByteArray bytes, const char* format, double mostPixels) {
    // Qt's own limit is below ours, and a picture of 16 bits a channel takes eight bytes a pixel.
    static std::once_flag raised;
    std::call_once(raised, QImageReader::setAllocationLimit, 8 * maxMegapixels);
    if (isJpeg(bytes) && countJpegScans(bytes) > maxJpegScans) {
        return ReadError{ReadError::Code::TooManyScans};
    }
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, format);
    reader.setAutoTransform(true);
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
    if (const QString format = otherPictureFormat(bytes); !format.isEmpty()) {
        return ReadError{.code = ReadError::Code::OtherPicture, .text = format};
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
                              ? scanQrCodes(image.scaled(shrunkTo(mostScannedPixels, image.size())))
                              : text);
}

} // namespace flagday::formats
