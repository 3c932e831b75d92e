#include "core/formats/format_table.h"

#include "core/base/overloaded.h"
#include "core/formats/card/qr.h"
#include "core/formats/card/read_card.h"
#include "core/formats/export.h"
#include "core/formats/files.h"
#include "core/formats/foreign/mbf.h"
#include "core/formats/foreign/position.h"
#include "core/formats/foreign/ptt.h"
#include "core/formats/foreign/replays.h"
#include "core/formats/foreign/spoilers.h"
#include "core/formats/foreign/tatham.h"
#include "core/formats/grid/grid.h"
#include "core/formats/limits.h"
#include "core/formats/message.h"
#include "core/formats/native/bits.h"
#include "core/formats/native/board_text.h"
#include "core/formats/native/json.h"
#include "core/formats/native/record_text.h"
#include "core/formats/native/results_text.h"
#include "core/formats/native/share_code.h"
#include "core/formats/native/web_page.h"

#include <QRegularExpression>

namespace flagday::formats {
namespace {

using Claim = std::optional<Read<Contents>>;

Read<Contents> untitled(const Read<catalog::Board>& board) {
    if (!board) {
        return board.error();
    }
    return Contents{.puzzles = {{*board}}, .foreign = true};
}

Claim untitled(const std::optional<Read<catalog::Board>>& board) {
    return board ? Claim(untitled(*board)) : std::nullopt;
}

/// A title in an encoding that could not be told would be kept garbled, so such a text is refused.
Claim ifDecoded(const TextInput& text, const Claim& contents) {
    const auto undecoded = contents ? checkDecoded(text.message) : std::nullopt;
    return undecoded ? Claim(*undecoded) : contents;
}

/// An MBF file may have no control byte, or begin like a byte-order mark, so a sound one comes
/// first.
Claim readSoundMbf(const ByteInput& file) {
    const auto board = readMbf(file.bytes);
    return board ? Claim(untitled(board)) : std::nullopt;
}

/// Few of these formats have a magic number, so the extension says whose refusal to pass on.
Claim readOtherBinary(const ByteInput& file) {
    if (!file.isBinary) {
        return std::nullopt;
    }
    const bool namedMbf = file.extension == "mbf" || file.extension == "abf";
    if (auto replay = readBinaryReplay(file.bytes, file.extension);
        replay && (*replay || !namedMbf)) {
        return replay;
    }
    return namedMbf || hasMbfLength(file.bytes) ? Claim(untitled(readMbf(file.bytes)))
                                                : std::nullopt;
}

/// Links can be taken for nothing else. IDs and hex among words can, so they come with a link or
/// where there is no grid.
Claim readLinks(const QString& text, bool needsLink) {
    std::vector<EmbeddedCode> codes;
    findPttLinks(text, codes);
    if (codes.empty() && needsLink) {
        return std::nullopt;
    }
    findTathamIds(text, codes);
    findHexMbfs(text, codes);
    Claim contents = gather(std::move(codes), ReadError::Code::LinkLeftOut);
    if (contents && *contents) {
        (*contents)->foreign = true;
    }
    return contents;
}

/// Names the puzzles that people take for boards, though they hold none that we could play.
std::optional<ReadError> checkOtherPuzzle(const QString& text) {
    static const QRegularExpression link(R"((?:puzz\.link|pzv\.jp|pzplus\.tck\.mn)/p\S*\?)");
    if (text.contains("Hexcells level v", Qt::CaseInsensitive)) {
        return ReadError{ReadError::Code::HexcellsLevel};
    }
    return text.contains(link) ? std::optional(ReadError{ReadError::Code::CluesOnlyLink})
                               : std::nullopt;
}

Claim readTypedGrid(const TextInput& text) {
    const auto other = checkOtherPuzzle(text.links);
    // Parts of such a level can pass for a grid, where a link may stand beside a real one.
    if (other && other->code == ReadError::Code::HexcellsLevel) {
        return *other;
    }
    Warnings warnings;
    const auto undecoded = checkDecoded(text.message);
    const auto puzzle = undecoded ? *undecoded : readBareGrid(text.message, &warnings);
    if (!puzzle) {
        return readLinks(text.links, false).value_or(other.value_or(puzzle.error()));
    }
    return Contents{.puzzles = {*puzzle}, .warnings = warnings};
}

Written writeBoardText(const Contents& contents, const CardWords& /*words*/) {
    const bool single = contents.puzzles.size() == 1 && !contents.isPack();
    return (single ? writeText(contents.puzzles.front())
                   : writePack(contents.puzzles, contents.title, contents.pack))
        .toUtf8();
}

Written writeCodes(const Contents& contents, const CardWords& /*words*/) {
    QByteArray lines;
    for (const catalog::Puzzle& puzzle : contents.puzzles) {
        lines += shareCode(puzzle).toLatin1() + '\n';
    }
    return lines;
}

Written writeXex(const Contents& contents, const CardWords& /*words*/) {
    const auto program = catalog::atariProgram(contents.puzzles.front());
    return program ? Written(QByteArrayView(*program).toByteArray()) : Refusal(program.error());
}

const sweeper::Board& minesIn(const Contents& contents) {
    return *minedBoardOf(contents.puzzles.front().board);
}

template <QByteArray (*writeBoard)(const sweeper::Board&)>
Written writeLine(const Contents& contents, const CardWords& /*words*/) {
    return writeBoard(minesIn(contents)) + '\n';
}

Written writeChatMessage(const Contents& contents, const CardWords& /*words*/) {
    const auto message = writeSpoilers(minesIn(contents));
    return message ? Written(*message) : Refusal(ExportError::TooLongForChat);
}

Written writeRawvfReplay(const Contents& contents, const CardWords& /*words*/) {
    if (!contents.replay || !minesIn(contents).isPlain()) {
        return Refusal(contents.replay ? ExportError::PlainOnly : ExportError::ReplayOnly);
    }
    return writeRawvf(minesIn(contents), *contents.replay);
}

} // namespace

// NOLINTNEXTLINE(readability-function-size): it is one table, with a row for each format.
std::span<const FormatEntry> formatTable() {
    using enum Part;
    constexpr Parts wholeBoard = Parts(AnyGame) | Title | Author | Note | Start | Shape;
    static const std::vector<FormatEntry> table{
        {.id = Format::Mbf,
         .name = "mbf",
         .extensions = {"mbf", "abf"},
         .readBytes = readSoundMbf,
         .write = [](const Contents& contents,
                     const CardWords&) { return Written(writeMbf(minesIn(contents))); }},
        {.id = Format::Card,
         .name = "png",
         .extensions = {"png"},
         .readBytes = [](const ByteInput& file) { return readCard(file.bytes); },
         .write =
             [](const Contents& contents, const CardWords& words) {
                 return Written(writeCard(contents.puzzles.front(), words));
             },
         .holds = wholeBoard},
        {.extensions = {"jpg", "jpeg"}}, // The card's reader takes these too.
        // A page is written by ui/web, which has the art and the words.
        {.extensions = {"html", "htm"},
         .readBytes = [](const ByteInput& file) { return readWebPage(file.bytes); }},
        {.extensions = {"avf", "evf", "rmv", "mvf"}, .readBytes = readOtherBinary},
        {.id = Format::Xex,
         .name = "xex",
         .extensions = {"xex"},
         .write = writeXex,
         .holds = wholeBoard ^ Note},
        {.readText =
             [](const TextInput& text) { return readResults(text.fromFormatLine, text.control); }},
        {.readText =
             [](const TextInput& text) { return readReplay(text.fromFormatLine, text.control); }},
        {.id = Format::Text,
         .name = "flagday",
         .extensions = {"flagday"},
         .readText =
             [](const TextInput& text) {
                 return ifDecoded(text, readBoardText(text.fromFormatLine, text.control));
             },
         .write = writeBoardText,
         .holds = wholeBoard | SeveralBoards | PackTitle,
         .cellsPerByte = 1},
        {.readText =
             [](const TextInput& text) {
                 return ifDecoded(text, readJsonBoards(text.message, text.control));
             }},
        {.id = Format::Code,
         .name = "code",
         .readText =
             [](const TextInput& text) { return readShareCodes(text.message, text.control); },
         .write = writeCodes,
         .holds = wholeBoard | SeveralBoards,
         .cellsPerByte = base32Bits},
        {.id = Format::Rawvf,
         .name = "rawvf",
         .extensions = {"rawvf"},
         .readText = [](const TextInput& text) { return readRawvf(text.fromFormatLine); },
         .write = writeRawvfReplay,
         .holds = Parts(Start) | Moves},
        {.extensions = {"sav"},
         .readText =
             [](const TextInput& text) { return untitled(readTathamSave(text.fromFormatLine)); }},
        {.extensions = {"mine"},
         .readText =
             [](const TextInput& text) {
                 return untitled(readPositionAsBoard(text.fromFormatLine));
             }},
        {.id = Format::Ptt,
         .name = "ptt",
         .readText = [](const TextInput& text) { return readLinks(text.links, true); },
         .write = writeLine<writePttLink>},
        {.id = Format::Tatham,
         .name = "tatham",
         .readText = [](const TextInput& text) { return untitled(readTathamId(text.links)); },
         .write = writeLine<writeTathamId>,
         .holds = Start},
        {.id = Format::HexMbf,
         .name = "mbf-hex",
         .readText = [](const TextInput& text) { return untitled(readHexMbf(text.links)); },
         .write = writeLine<writeHexMbf>},
        {.id = Format::Spoilers,
         .name = "spoilers",
         .write = writeChatMessage,
         .holds = Parts(Start) | Shape},
        // A typed grid has no mark of its own, so it comes last. Spoilers are read as one.
        {.extensions = {"txt", "csv", "tsv"}, .readText = readTypedGrid},
    };
    return table;
}

const FormatEntry& entryOf(Format format) {
    return *std::ranges::find(formatTable(), format, &FormatEntry::id);
}

const sweeper::Board* minedBoardOf(const catalog::Board& board) {
    return std::visit(Overloaded{[](const rwb::Board&) -> const sweeper::Board* { return nullptr; },
                                 [](const sweeper::Board& own) { return &own; }},
                      board);
}

} // namespace flagday::formats
