#include "core/formats/read.h"

#include "core/formats/board_text.h"
#include "core/formats/card/read_card.h"
#include "core/formats/files.h"
#include "core/formats/foreign/mbf.h"
#include "core/formats/foreign/position.h"
#include "core/formats/foreign/ptt.h"
#include "core/formats/foreign/replays.h"
#include "core/formats/foreign/tatham.h"
#include "core/formats/grid.h"
#include "core/formats/json.h"
#include "core/formats/limits.h"
#include "core/formats/message.h"
#include "core/formats/record_text.h"
#include "core/formats/results_text.h"
#include "core/formats/share_code.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStringConverter>
#include <QUrl>

namespace flagday::formats {
namespace {

Read<Contents> untitled(const Read<catalog::Board>& board) {
    if (!board) {
        return board.error();
    }
    return Contents{{{*board}}};
}

bool isBinary(const QByteArray& bytes) {
    constexpr int telling = 1 << 18;
    return !QStringConverter::encodingForData(bytes) &&
           std::ranges::any_of(bytes.left(telling), [](unsigned char byte) { return byte < '\t'; });
}

/// Few of these formats have a magic number, so the extension says whose refusal to pass on.
Read<Contents> readBinary(const QByteArray& bytes, const QString& extension) {
    const bool namedMbf = extension == "mbf" || extension == "abf";
    if (auto replay = readBinaryReplay(bytes, extension); replay && (*replay || !namedMbf)) {
        return *std::move(replay);
    }
    if (namedMbf || hasMbfLength(bytes)) {
        return untitled(readMbf(bytes));
    }
    return ReadError{ReadError::Code::NotABoard};
}

/// Links can be taken for nothing else. IDs and hex among words can, so they come with a link or
/// where there is no grid.
std::optional<Read<Contents>> readLinks(const QString& text, bool needsLink) {
    std::vector<Find> finds;
    findPttLinks(text, finds);
    if (finds.empty() && needsLink) {
        return std::nullopt;
    }
    findTathamIds(text, finds);
    findHexMbfs(text, finds);
    return gather(std::move(finds), ReadError::Code::LinkLeftOut);
}

std::optional<Read<Contents>> readOtherPrograms(QStringView signedPart, const QString& links) {
    if (auto replay = readRawvf(signedPart)) {
        return replay;
    }
    for (const auto reader : {readTathamSave, readPositionAsBoard}) {
        if (const auto board = reader(signedPart)) {
            return untitled(*board);
        }
    }
    if (auto contents = readLinks(links, true)) {
        return contents;
    }
    for (const auto reader : {readTathamId, readHexMbf}) {
        if (const auto board = reader(links)) {
            return untitled(*board);
        }
    }
    return std::nullopt;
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

Read<Contents> readText(const QString& text, const TaskControl& control) {
    if (QStringView(text).trimmed().isEmpty()) {
        return ReadError{ReadError::Code::Empty};
    }
    const QString message = unwrapped(text);
    const QString signedPart = fromSignature(message);
    if (auto results = readResults(signedPart, control)) {
        return *std::move(results);
    }
    if (auto replay = readReplay(signedPart, control)) {
        return *std::move(replay);
    }
    // The encoding matters only where a title may be kept.
    const auto undecoded = checkDecoded(message);
    auto titled = readBoardText(signedPart, control);
    if (!titled) {
        titled = readJsonBoards(message, control);
    }
    if (titled) {
        return undecoded ? *undecoded : *std::move(titled);
    }
    if (auto contents = readShareCodes(message, control)) {
        return *std::move(contents);
    }
    const QString links = message.size() > longestMessage ? QString() : linkText(message);
    if (auto contents = readOtherPrograms(signedPart, links)) {
        return *std::move(contents);
    }
    const auto other = checkOtherPuzzle(links);
    // Parts of such a level can pass for a grid, where a link may stand beside a real one.
    if (other && other->code == ReadError::Code::HexcellsLevel) {
        return *other;
    }
    Warnings warnings;
    const auto puzzle = undecoded ? *undecoded : readBareGrid(message, &warnings);
    if (!puzzle) {
        return readLinks(links, false).value_or(other.value_or(puzzle.error()));
    }
    return Contents{.puzzles = {*puzzle}, .warnings = warnings};
}

/// Whether a text that is no board was more likely meant as a path. `a/b.txt` is a bad grid too.
bool isMissingFile(const QString& text, const ReadError& error) {
    static const QRegularExpression extension(R"(\.[[:alpha:]]{3,7}$)");
    return !text.contains(u'\n') &&
           (error.code == ReadError::Code::NotABoard ||
            (error.code == ReadError::Code::StrayCharacter && text.contains(extension)));
}

} // namespace

Read<Contents> read(const QByteArray& bytes, const QString& fileNameHint,
                    const TaskControl& control) {
    if (bytes.size() > maxFileBytes) {
        return ReadError{ReadError::Code::FileTooLarge};
    }
    // An MBF file may have no control byte, or begin like a byte-order mark.
    if (const auto mbf = readMbf(bytes)) {
        return untitled(mbf);
    }
    if (auto card = readCard(bytes)) {
        return *std::move(card);
    }
    if (isBinary(bytes)) {
        return readBinary(bytes, QFileInfo(fileNameHint).suffix().toLower());
    }
    return readText(decodeText(bytes), control);
}

Read<Contents> readFile(const QString& path, const TaskControl& control) {
    const auto bytes = readBytes(path);
    return bytes ? read(*bytes, path, control) : bytes.error();
}

QString fileNamedBy(const QString& fileOrText) {
    if (const QString trimmed = fileOrText.trimmed(); trimmed.startsWith("file:")) {
        return QUrl(trimmed).toLocalFile();
    }
    // Windows takes a grid such as "*./.." for a way to the current folder.
    const QFileInfo named(fileOrText);
    return named.exists() && !(named.isDir() && fileOrText.contains(u'*')) ? fileOrText : QString();
}

Read<Contents> readInput(const QString& fileOrText) {
    if (const QString path = fileNamedBy(fileOrText); !path.isEmpty()) {
        return readFile(path);
    }
    const QString trimmed = fileOrText.trimmed();
    auto contents = read(fileOrText.toUtf8());
    if (!contents && isMissingFile(trimmed, contents.error())) {
        return ReadError{.code = ReadError::Code::NoSuchInput, .text = trimmed};
    }
    return contents;
}

} // namespace flagday::formats
