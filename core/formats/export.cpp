#include "core/formats/export.h"

#include "core/base/overloaded.h"
#include "core/formats/bits.h"
#include "core/formats/board_text.h"
#include "core/formats/card/qr.h"
#include "core/formats/foreign/mbf.h"
#include "core/formats/foreign/ptt.h"
#include "core/formats/foreign/replays.h"
#include "core/formats/foreign/spoilers.h"
#include "core/formats/foreign/tatham.h"
#include "core/formats/limits.h"
#include "core/formats/share_code.h"

#include <QFileInfo>

namespace flagday::formats {
namespace {

Result<QByteArray, Refusal> writeXex(const catalog::Puzzle& puzzle) {
    const auto program = catalog::atariProgram(puzzle);
    if (!program) {
        return Refusal(program.error());
    }
    return QByteArrayView(*program).toByteArray();
}

/// The cells alone, so that most packs that are too large are known before a byte is written.
qint64 fewestBytes(const catalog::Puzzle& puzzle, Format format) {
    const Size size = catalog::sizeOf(puzzle.board);
    return format == Format::Code ? size.area() / base32Bits : size.area() + size.height;
}

Result<QByteArray, Refusal> writeBoards(const Contents& contents, Format format) {
    const std::vector<catalog::Puzzle>& puzzles = contents.puzzles;
    if (std::ssize(puzzles) > maxBoardsInPack) {
        return Refusal(ExportError::TooManyBoards);
    }
    qint64 fewest = 0;
    for (const catalog::Puzzle& puzzle : puzzles) {
        fewest += fewestBytes(puzzle, format);
    }
    if (fewest > maxFileBytes) {
        return Refusal(ExportError::TooLarge);
    }
    QByteArray bytes;
    if (format == Format::Code) {
        for (const catalog::Puzzle& puzzle : puzzles) {
            bytes += shareCode(puzzle).toLatin1() + '\n';
        }
    } else {
        const bool single = puzzles.size() == 1 && !contents.isPack();
        bytes = (single ? writeText(puzzles.front())
                        : writePack(puzzles, contents.title, contents.pack))
                    .toUtf8();
    }
    return bytes.size() > maxFileBytes ? Result<QByteArray, Refusal>(ExportError::TooLarge) : bytes;
}

/// Null for a board that no other program plays.
const sweeper::Board* foreignBoardOf(const catalog::Board& board) {
    return std::visit(Overloaded{[](const rwb::Board&) -> const sweeper::Board* { return nullptr; },
                                 [](const sweeper::Board& own) { return &own; }},
                      board);
}

Result<QByteArray, Refusal> writeForeign(const Contents& contents, Format format) {
    const sweeper::Board* mined = foreignBoardOf(contents.puzzles.front().board);
    if (mined == nullptr) {
        return Refusal(ExportError::SweeperOnly);
    }
    switch (format) {
    case Format::HexMbf: return writeHexMbf(*mined) + '\n';
    case Format::Tatham: return writeTathamId(*mined) + '\n';
    case Format::Ptt: return writePttLink(*mined) + '\n';
    case Format::Spoilers:
        if (const auto message = writeSpoilers(*mined)) {
            return *message;
        }
        return Refusal(ExportError::TooLongForChat);
    case Format::Rawvf:
        if (!contents.replay || !mined->isPlain()) {
            return Refusal(contents.replay ? ExportError::PlainOnly : ExportError::ReplayOnly);
        }
        return writeRawvf(*mined, *contents.replay);
    default: return writeMbf(*mined);
    }
}

} // namespace

QStringList formatNames() {
    return {"flagday", "code",   "png", "xex",      "mbf",
            "mbf-hex", "tatham", "ptt", "spoilers", "rawvf"};
}

std::optional<Format> formatNamed(const QString& name) {
    const qsizetype index = formatNames().indexOf(name.toLower());
    return index < 0 ? std::nullopt : std::optional(static_cast<Format>(index));
}

std::optional<Format> formatOfFile(const QString& path) {
    const QString extension = QFileInfo(path).suffix().toLower();
    return extension == "abf" ? Format::Mbf : formatNamed(extension);
}

bool namesAtariProgram(const QString& path) {
    return formatOfFile(path) == Format::Xex || path.endsWith(".atr", Qt::CaseInsensitive);
}

bool suitsOtherPrograms(const catalog::Board& board) {
    return foreignBoardOf(board) != nullptr;
}

Result<QByteArray, Refusal> write(const Contents& contents, Format format, const CardWords& words) {
    const std::vector<catalog::Puzzle>& puzzles = contents.puzzles;
    if (format == Format::Text || format == Format::Code) {
        return writeBoards(contents, format);
    }
    if (puzzles.size() != 1) {
        return Refusal(ExportError::OneBoardOnly);
    }
    if (format == Format::Card) {
        return writeCard(puzzles.front(), words);
    }
    if (format == Format::Xex) {
        return writeXex(puzzles.front());
    }
    return writeForeign(contents, format);
}

std::vector<Loss> lossesOf(const Contents& contents, Format format) {
    const bool foreign = format >= Format::Mbf;
    const catalog::Puzzle& puzzle = contents.puzzles.front();
    const sweeper::Board* mined =
        foreign && format != Format::Spoilers ? foreignBoardOf(puzzle.board) : nullptr;
    const std::array<std::pair<Loss, bool>, 10> candidates{{
        {Loss::Title, foreign && !puzzle.title.empty()},
        {Loss::Author, foreign && !puzzle.author.empty()},
        {Loss::Note, (foreign || format == Format::Xex) && !puzzle.note.empty()},
        {Loss::Start, mined != nullptr && format != Format::Tatham && format != Format::Rawvf &&
                          catalog::startOf(puzzle.board)},
        {Loss::Holes, mined != nullptr && mined->hasHoles()},
        {Loss::Clues, mined != nullptr && !mined->clues.empty()},
        {Loss::PackTitle, format != Format::Text && !contents.title.empty()},
        {Loss::Moves, (contents.replay && format != Format::Rawvf) || contents.results},
        {Loss::Undone,
         contents.replay && format == Format::Rawvf &&
             std::ranges::any_of(contents.replay->history.moves, isUndoOrRedo, &TimedMove::move)},
        {hasQrCodes() ? Loss::QrCode : Loss::QrLibrary,
         format == Format::Card && !fitsQrCode(puzzle.board)},
    }};
    std::vector<Loss> losses;
    for (const auto& [loss, happens] : candidates) {
        if (happens) {
            losses.push_back(loss);
        }
    }
    return losses;
}

} // namespace flagday::formats
