#include "core/formats/card/qr.h"

// zxing renames things between versions, so no other file includes it.
#define ZX_USE_UTF8
#include <ZXing/BitMatrix.h>
#include <ZXing/MultiFormatWriter.h>
#include <ZXing/ReadBarcode.h>

namespace flagday::formats {
namespace {

QString scanGreyscale(const QImage& grey) {
    const ZXing::ImageView view(grey.constBits(), grey.width(), grey.height(),
                                ZXing::ImageFormat::Lum, static_cast<int>(grey.bytesPerLine()));
    const auto hints = ZXing::DecodeHints().setFormats(ZXing::BarcodeFormat::QRCode);
    return QString::fromStdString(ZXing::ReadBarcode(view, hints).text());
}

} // namespace

QImage makeQrCode(const QString& text) {
    constexpr int quietModules = 4;
    constexpr int mediumCorrection = 4;
    const ZXing::BitMatrix modules = ZXing::MultiFormatWriter(ZXing::BarcodeFormat::QRCode)
                                         .setEccLevel(mediumCorrection)
                                         .setMargin(quietModules)
                                         .encode(text.toStdString(), 0, 0);
    QImage image(modules.width(), modules.height(), QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            image.setPixelColor(x, y, modules.get(x, y) ? Qt::black : Qt::white);
        }
    }
    return image;
}

QString scanQrCode(const QImage& image) {
    constexpr int smallestCode = 21;
    constexpr int largestToEnlarge = 1400;
    if (std::min(image.width(), image.height()) < smallestCode) {
        return {};
    }
    const QImage grey = image.convertToFormat(QImage::Format_Grayscale8);
    QString text = scanGreyscale(grey);
    // In a shrunk picture a module's edge falls within a pixel, and enlarging it finds where.
    if (text.isEmpty() && std::max(grey.width(), grey.height()) <= largestToEnlarge) {
        text = scanGreyscale(
            grey.scaled(3 * grey.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                .convertToFormat(QImage::Format_Grayscale8));
    }
    return text;
}

} // namespace flagday::formats
