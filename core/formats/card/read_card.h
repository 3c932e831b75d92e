#pragma once

#include "core/formats/contents.h"
#include "core/formats/read_error.h"

class QImage;

namespace flagday::formats {

bool isJpeg(QByteArrayView bytes);
/// Checks the picture's size first, and shrinks it to `mostPixels` as it is decoded. A JPEG is
/// turned as its EXIF orientation says. A PNG must
/// have been vetted.
Read<QImage> decodePicture(QByteArray bytes, const char* format, double mostPixels);

/// A board card from its text or, failing that, its QR code. Nothing unless the bytes are a
/// picture.
std::optional<Read<Contents>> readCard(const QByteArray& bytes);

/// The same for a picture that is pasted or dropped. Prefer its bytes where there are any:
/// only those can be checked before they are decoded.
Read<Contents> readImage(const QImage& image);

} // namespace flagday::formats
