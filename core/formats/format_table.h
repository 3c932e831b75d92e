#pragma once

#include "core/base/budget.h"
#include "core/formats/export.h"
#include "core/formats/read_error.h"

#include <QFlags>

#include <span>

namespace flagday::formats {

/// Something that a format has room for, besides the mines of one Sweeper board.
enum class Part : std::uint16_t {
    AnyGame = 1 << 0,
    Title = 1 << 1,
    Author = 1 << 2,
    Note = 1 << 3,
    Start = 1 << 4,
    /// Holes and clues.
    Shape = 1 << 5,
    SeveralBoards = 1 << 6,
    PackTitle = 1 << 7,
    Moves = 1 << 8,
};
using Parts = QFlags<Part>;

struct ByteInput {
    QByteArray bytes;
    /// In lower case, and empty for what was pasted.
    QString extension;
    bool isBinary;
};

struct TextInput {
    /// The text without the quoting and the fences of mail and chat.
    QString message;
    /// The same from the first line that names a format, such as `flagday 1`.
    QString fromFormatLine;
    /// The same with wrapped links joined again. It is empty for a very long text.
    QString links;
    TaskControl control;
};

using Written = Result<QByteArray, Refusal>;

/// All that the programs know of one format. A part that does not apply is left out.
struct FormatEntry {
    /// Only a format that can be written has an id, and a name for `flagday-cli convert --to`.
    std::optional<Format> id;
    const char* name = nullptr;
    /// The Open dialog shows files with these. The first is the one that is written.
    QStringList extensions;
    /// A reader returns nothing for input that is not of its format, and an error for input that
    /// is of its format but unsound.
    std::optional<Read<Contents>> (*readBytes)(const ByteInput&) = nullptr;
    std::optional<Read<Contents>> (*readText)(const TextInput&) = nullptr;
    /// It is called only with contents whose game and number of boards the format holds.
    Written (*write)(const Contents&, const CardWords&) = nullptr;
    Parts holds;
    /// At best, for refusing a pack that is too large before a byte of it is written.
    int cellsPerByte = 8;
};

/// Every format, in the order in which the readers are tried: all of `readBytes`, and then
/// `readText`.
std::span<const FormatEntry> formatTable();
const FormatEntry& entryOf(Format format);

/// Null for a board of a game that other programs do not play.
const sweeper::Board* minedBoardOf(const catalog::Board& board);

} // namespace flagday::formats
