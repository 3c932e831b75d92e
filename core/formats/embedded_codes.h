#pragma once

#include "core/formats/contents.h"

namespace flagday::formats {

/// One of the codes, links or IDs in a message.
struct EmbeddedCode {
    Read<catalog::Puzzle> puzzle;
    /// How it begins.
    QString opening;
    Place place;
};

/// The boards that could be read, with a warning `leftOut` for each of the others. Refuses only if
/// none could be, and gives nothing if there was no find.
std::optional<Read<Contents>> gather(std::vector<EmbeddedCode> codes, ReadError::Code leftOut);

/// Adds a board that has no title, unless it is there: a link is often written twice, to be seen
/// and to be clicked.
void addOnce(std::vector<EmbeddedCode>& codes, const Read<catalog::Board>& board, QStringView from);

/// The letters and digits that a text begins with, and as many of those after a wrap as make
/// `length`.
QString unwrappedWord(QStringView text, qsizetype length);

/// A message as links and IDs are sought in it: without fillers, and with `%3A` as `:`.
QString linkText(QStringView message);

} // namespace flagday::formats
