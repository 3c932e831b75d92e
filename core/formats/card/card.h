#pragma once

#include "core/catalog/puzzle.h"

#include <QString>

class QImage;

namespace flagday::formats {

/// What a card says, in its maker's language. All of it is drawn as plain text.
struct CardWords {
    QString title;
    /// Author, game and size.
    QString details;
    /// How to open the card.
    QString hint;
    /// One of these stands where the QR code would: the second in a build that makes none.
    QString tooBig;
    QString noQrCode;
};

/// Whether the board's card has a QR code, and so still opens once it has been made a JPEG.
bool fitsQrCode(const catalog::Board& board);

/// The Atari screen at the start and a QR code, with the share code in the image's text.
/// Its fonts need a QGuiApplication.
QImage drawCard(const catalog::Puzzle& puzzle, const CardWords& words);

/// The card as a PNG file.
QByteArray writeCard(const catalog::Puzzle& puzzle, const CardWords& words);

} // namespace flagday::formats
