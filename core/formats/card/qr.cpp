#include "core/formats/card/qr.h"

#ifdef FLAGDAY_ZXING

// zxing renames things between versions, so no other file includes it.
#define ZX_USE_UTF8
#include <ZXing/ReadBarcode.h>
#if __has_include(<ZXing/CreateBarcode.h>)
#include <ZXing/CreateBarcode.h>
#include <ZXing/WriteBarcode.h>
#else
#include <ZXing/BitMatrix.h>
#include <ZXing/MultiFormatWriter.h>
#endif

namespace flagday::formats {
namespace {

QStringList scanGreyscale(const QImage& grey) {
#if __has_include(<ZXing/ReaderOptions.h>)
    ZXing::ReaderOptions options;
#else
    ZXing::DecodeHints options;
#endif
    options.setFormats(ZXing::BarcodeFormat::QRCode);
    const ZXing::ImageView view(grey.constBits(), grey.width(), grey.height(),
                                ZXing::ImageFormat::Lum, static_cast<int>(grey.bytesPerLine()));
    auto codes = ZXing::ReadBarcodes(view, options);
    // Cards that lie in a row or in a column then come in their order.
    std::ranges::sort(codes, {}, [](const auto& code) {
        return code.position().topLeft().x + code.position().topLeft().y;
    });
    QStringList texts;
    for (const auto& code : codes) {
        texts += QString::fromStdString(code.text());
    }
    return texts;
}

/// A grey byte for each module, with medium error correction and no quiet zone.
auto modulesOf(const std::string& text) {
#if __has_include(<ZXing/CreateBarcode.h>)
    return ZXing::WriteBarcodeToImage(
        ZXing::CreateBarcodeFromText(text, {ZXing::BarcodeFormat::QRCode, "ecLevel=M"}),
        ZXing::WriterOptions().addQuietZones(false));
#else
    constexpr int medium = 4;
    ZXing::MultiFormatWriter writer(ZXing::BarcodeFormat::QRCode);
    return ZXing::ToMatrix<std::uint8_t>(
        writer.setEccLevel(medium).setMargin(0).encode(text, 0, 0));
#endif
}

} // namespace

bool hasQrCodes() {
    return true;
}

QImage makeQrCode(const QString& text) {
    constexpr int quietModules = 4;
    const auto modules = modulesOf(text.toStdString());
    const int side = modules.width();
    QImage image(side + 2 * quietModules, side + 2 * quietModules, QImage::Format_Grayscale8);
    image.fill(Qt::white);
    for (int y = 0; y < side; ++y) {
        std::copy_n(modules.data() + y * side, side,
                    image.scanLine(quietModules + y) + quietModules);
    }
    return image;
}

QString scanQrCodes(const QImage& image) {
    constexpr int smallestCode = 21;
    constexpr int largestToEnlarge = 1400;
    if (std::min(image.width(), image.height()) < smallestCode) {
        return {};
    }
    const QImage grey = image.convertToFormat(QImage::Format_Grayscale8);
    QStringList texts = scanGreyscale(grey);
    // In a shrunk picture a module's edge falls within a pixel, and enlarging it finds where.
    if (std::max(grey.width(), grey.height()) <= largestToEnlarge) {
        texts += scanGreyscale(
            grey.scaled(3 * grey.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                .convertToFormat(QImage::Format_Grayscale8));
    }
    texts.removeDuplicates();
    return texts.join(u'\n');
}

} // namespace flagday::formats

#else

namespace flagday::formats {

bool hasQrCodes() {
    return false;
}

QImage makeQrCode(const QString& /*text*/) {
    return {};
}

QString scanQrCodes(const QImage& /*image*/) {
    return {};
}

} // namespace flagday::formats

#endif
