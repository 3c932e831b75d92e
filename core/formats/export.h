#pragma once

#include "core/base/result.h"
#include "core/catalog/atari_program.h"
#include "core/formats/card/card.h"
#include "core/formats/contents.h"

#include <QStringList>

namespace flagday::formats {

/// The formats that can be written. Each has an entry in format_table.cpp.
enum class Format : std::uint8_t {
    Text,
    Code,
    Card,
    Xex,
    Mbf,
    HexMbf,
    Tatham,
    Ptt,
    Spoilers,
    Rawvf
};

/// The names of `flagday-cli convert --to`.
QStringList formatNames();
std::optional<Format> formatNamed(const QString& name);
/// By the extension.
std::optional<Format> formatOfFile(const QString& path);
/// An .xex or an .atr, which is run and not read.
bool namesAtariProgram(const QString& path);

/// Such as "*.flagday", for every kind of file that can be opened.
QStringList openablePatterns();
/// With its dot. Empty for a format that is pasted and not saved.
QString extensionOf(Format format);

/// Whether other programs' formats can hold the board.
bool suitsOtherPrograms(const catalog::Board& board);

enum class ExportError : std::uint8_t {
    SweeperOnly,
    OneBoardOnly,
    TooManyBoards,
    TooLarge,
    ReplayOnly,
    PlainOnly,
    TooLongForChat
};
using Refusal = std::variant<ExportError, catalog::ExportError>;

/// A whole file. The formats that are text end in a line break. Only a card needs `words`.
/// What `read` would refuse for its size is refused here.
Result<QByteArray, Refusal> write(const Contents& contents, Format format,
                                  const CardWords& words = {});

enum class Loss : std::uint8_t {
    Title,
    Author,
    Note,
    Start,
    Holes,
    Clues,
    PackTitle,
    Moves,
    Undone,
    QrCode,
    QrLibrary
};

/// What these contents have and this format has no room for.
std::vector<Loss> lossesOf(const Contents& contents, Format format);

} // namespace flagday::formats
