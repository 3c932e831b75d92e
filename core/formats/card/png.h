#pragma once

#include "core/formats/read_error.h"

#include <QByteArray>

namespace flagday::formats {

/// The keyword of the text chunk that holds a card's share code.
inline constexpr const char* cardKeyword = "flagday";

bool isPng(QByteArrayView bytes);

/// Refuses a picture of more than maxMegapixels.
std::optional<ReadError> checkPixels(qint64 width, qint64 height);

struct VettedPng {
    /// The file without the chunks that a decoder could inflate without end.
    QByteArray picture;
    /// The text under cardKeyword, if there is any.
    QByteArray cardText;
};

/// Checks every chunk, and that the pixel data inflates to no more than its header says.
Read<VettedPng> vetPng(QByteArrayView bytes);

} // namespace flagday::formats
