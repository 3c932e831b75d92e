#include "core/formats/export.h"

#include "core/formats/card/qr.h"
#include "core/formats/format_table.h"
#include "core/formats/limits.h"

#include <QFileInfo>

namespace flagday::formats {

QStringList formatNames() {
    QStringList names;
    for (const FormatEntry& format : formatTable()) {
        if (format.id) {
            names << format.name;
        }
    }
    names.sort();
    return names;
}

std::optional<Format> formatNamed(const QString& name) {
    const auto found = std::ranges::find_if(formatTable(), [&](const FormatEntry& format) {
        return format.id && name.toLower() == format.name;
    });
    return found == formatTable().end() ? std::nullopt : found->id;
}

std::optional<Format> formatOfFile(const QString& path) {
    const QString extension = QFileInfo(path).suffix().toLower();
    const auto found = std::ranges::find_if(formatTable(), [&](const FormatEntry& format) {
        return format.extensions.contains(extension);
    });
    return found == formatTable().end() ? formatNamed(extension) : found->id;
}

bool namesAtariProgram(const QString& path) {
    return formatOfFile(path) == Format::Xex || path.endsWith(".atr", Qt::CaseInsensitive);
}

QStringList openablePatterns() {
    QStringList patterns{"*.atr"};
    for (const FormatEntry& format : formatTable()) {
        for (const QString& extension : format.extensions) {
            patterns << "*." + extension;
        }
    }
    return patterns;
}

QString extensionOf(Format format) {
    return entryOf(format).extensions.isEmpty() ? QString()
                                                : '.' + entryOf(format).extensions.first();
}

bool suitsOtherPrograms(const catalog::Board& board) {
    return minedBoardOf(board) != nullptr;
}

Result<QByteArray, Refusal> write(const Contents& contents, Format format, const CardWords& words) {
    const FormatEntry& entry = entryOf(format);
    if (contents.puzzles.size() != 1 && !entry.holds.testFlag(Part::SeveralBoards)) {
        return Refusal(ExportError::OneBoardOnly);
    }
    if (std::ssize(contents.puzzles) > maxBoardsInPack) {
        return Refusal(ExportError::TooManyBoards);
    }
    qint64 fewestBytes = 0;
    for (const catalog::Puzzle& puzzle : contents.puzzles) {
        if (!entry.holds.testFlag(Part::AnyGame) && !suitsOtherPrograms(puzzle.board)) {
            return Refusal(ExportError::SweeperOnly);
        }
        fewestBytes += catalog::sizeOf(puzzle.board).area() / entry.cellsPerByte;
    }
    const Written bytes =
        fewestBytes > maxFileBytes ? Refusal(ExportError::TooLarge) : entry.write(contents, words);
    return bytes && bytes->size() > maxFileBytes ? Refusal(ExportError::TooLarge) : bytes;
}

std::vector<Loss> lossesOf(const Contents& contents, Format format) {
    const auto lacks = [holds = entryOf(format).holds](Part part) { return !holds.testFlag(part); };
    const catalog::Puzzle& puzzle = contents.puzzles.front();
    const sweeper::Board* mined = minedBoardOf(puzzle.board);
    const std::array<std::pair<Loss, bool>, 10> candidates{{
        {Loss::Title, lacks(Part::Title) && !puzzle.title.empty()},
        {Loss::Author, lacks(Part::Author) && !puzzle.author.empty()},
        {Loss::Note, lacks(Part::Note) && !puzzle.note.empty()},
        {Loss::Start, lacks(Part::Start) && mined != nullptr && mined->start},
        {Loss::Holes, lacks(Part::Shape) && mined != nullptr && mined->hasHoles()},
        {Loss::Clues, lacks(Part::Shape) && mined != nullptr && !mined->clues.empty()},
        {Loss::PackTitle, lacks(Part::PackTitle) && contents.isPack()},
        {Loss::Moves, (lacks(Part::Moves) && contents.replay) || contents.results},
        {Loss::Undone,
         !lacks(Part::Moves) && contents.replay &&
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
