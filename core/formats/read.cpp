#include "core/formats/read.h"

#include "core/formats/board_text.h"
#include "core/formats/files.h"
#include "core/formats/grid.h"
#include "core/formats/limits.h"
#include "core/formats/record_text.h"
#include "core/formats/share_code.h"

#include <QFileInfo>

namespace flagday::formats {

Read<Contents> read(const QByteArray& bytes, const QString& /*fileNameHint*/) {
    if (bytes.size() > maxFileBytes) {
        return ReadError{ReadError::Code::FileTooLarge};
    }
    const QString text = decodeText(bytes);
    if (auto error = checkDecoded(text)) {
        return *error;
    }
    if (auto record = readRecord(bytes)) {
        if (auto error = checkReplay(*record)) {
            return *error;
        }
        return Contents{{record->puzzle}, {}, *record};
    } else if (record.error().code != ReadError::Code::NotARecord) {
        return record.error();
    }
    if (auto contents = readBoardText(text)) {
        return *std::move(contents);
    }
    if (auto contents = readShareCodes(text)) {
        return *std::move(contents);
    }
    const auto puzzle = readBareGrid(text);
    return puzzle ? Read<Contents>(Contents{{*puzzle}}) : puzzle.error();
}

Read<Contents> readFile(const QString& path) {
    const auto bytes = readBytes(path);
    return bytes ? read(*bytes, path) : bytes.error();
}

Read<Contents> readInput(const QString& fileOrText) {
    return QFileInfo::exists(fileOrText) ? readFile(fileOrText) : read(fileOrText.toUtf8());
}

} // namespace flagday::formats
