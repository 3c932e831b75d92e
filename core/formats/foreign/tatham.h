#pragma once

#include "core/formats/embedded_codes.h"

namespace flagday::formats {

/// A linkText that is a game ID of Simon Tatham's Mines, alone or in a web address. Nothing for any
/// other text.
std::optional<Read<catalog::Board>> readTathamId(QStringView text);
/// Each ID among the words of a linkText.
void findTathamIds(const QString& text, std::vector<EmbeddedCode>& codes);
/// Masked, as Mines writes it.
QByteArray writeTathamId(const sweeper::Board& board);

/// The board of a saved game, without its moves. Nothing for any other text.
std::optional<Read<catalog::Board>> readTathamSave(QStringView text);

} // namespace flagday::formats
