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
#include "core/formats/limits.h"
#include "core/formats/record_text.h"
#include "core/formats/share_code.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStringConverter>
#include <QUrl>

namespace flagday::formats {
namespace {

Read<Contents> untitled(const Read<catalog::Board>& board) {
    return board ? Read<Contents>(Contents{{{*board}}}) : board.error();
}

bool isBinary(const QByteArray& bytes) {
    return !QStringConverter::encodingForData(bytes) &&
           std::ranges::any_of(bytes, [](unsigned char byte) { return byte < '\t'; });
}

/// None of these formats has a magic number. Each is tried, and if all refuse, the extension
/// says whose refusal to pass on.
Read<catalog::Board> readBinary(const QByteArray& bytes, const QString& extension) {
    const auto evf = readEvf(bytes);
    const auto avf = readAvf(bytes);
    if (evf || avf) {
        return evf ? evf : avf;
    }
    if (bytes.startsWith("*rmv") || extension == "rmv") {
        return ReadError{.code = ReadError::Code::Unsupported, .text = "RMV"};
    }
    if (bytes.startsWith("\x11Minesweeper Clone") || extension == "mvf") {
        return ReadError{.code = ReadError::Code::Unsupported, .text = "MVF"};
    }
    if (extension == "evf" || extension == "avf") {
        return extension == "evf" ? evf : avf;
    }
    if (extension == "mbf" || extension == "abf" || hasMbfLength(bytes)) {
        return readMbf(bytes);
    }
    return ReadError{ReadError::Code::NotABoard};
}

std::optional<Read<Contents>> readReplay(const QByteArray& bytes) {
    const auto record = readRecord(bytes);
    if (!record) {
        const bool other = record.error().code == ReadError::Code::NotARecord;
        return other ? std::nullopt : std::optional<Read<Contents>>(record.error());
    }
    if (auto error = checkReplay(*record)) {
        return *error;
    }
    return Contents{{record->puzzle}, {}, *record};
}

Read<Contents> readText(const QByteArray& bytes) {
    if (auto replay = readReplay(bytes)) {
        return *std::move(replay);
    }
    const QString text = decodeText(bytes);
    if (QStringView(text).trimmed().isEmpty()) {
        return ReadError{ReadError::Code::Empty};
    }
    // The encoding matters only where a title may be kept.
    const auto undecoded = checkDecoded(text);
    if (auto contents = readBoardText(text)) {
        return undecoded ? *undecoded : *std::move(contents);
    }
    if (auto contents = readShareCodes(text)) {
        return *std::move(contents);
    }
    for (const auto reader :
         {readTathamSave, readRawvf, readPositionAsBoard, readPttLink, readTathamId, readHexMbf}) {
        if (const auto board = reader(text)) {
            return untitled(*board);
        }
    }
    if (undecoded) {
        return *undecoded;
    }
    const auto puzzle = readBareGrid(text);
    return puzzle ? Read<Contents>(Contents{{*puzzle}}) : puzzle.error();
}

/// Whether a text that is no board was more likely meant as a path. `a/b.txt` is a bad grid too.
bool isMissingFile(const QString& text, const ReadError& error) {
    static const QRegularExpression extension(R"(\.[[:alpha:]]{3,7}$)");
    return !text.contains(u'\n') &&
           (error.code == ReadError::Code::NotABoard ||
            (error.code == ReadError::Code::StrayCharacter && text.contains(extension)));
}

} // namespace

Read<Contents> read(const QByteArray& bytes, const QString& fileNameHint) {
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
        return untitled(readBinary(bytes, QFileInfo(fileNameHint).suffix().toLower()));
    }
    return readText(bytes);
}

Read<Contents> readFile(const QString& path) {
    const auto bytes = readBytes(path);
    return bytes ? read(*bytes, path) : bytes.error();
}

QString fileNamedBy(const QString& fileOrText) {
    if (const QString trimmed = fileOrText.trimmed(); trimmed.startsWith("file:")) {
        return QUrl(trimmed).toLocalFile();
    }
    return QFileInfo::exists(fileOrText) ? fileOrText : QString();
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
