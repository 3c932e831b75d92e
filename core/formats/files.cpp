#include "core/formats/files.h"

#include "core/formats/limits.h"

#include <QFile>
#include <QSaveFile>

namespace flagday::formats {

Read<QByteArray> readBytes(QIODevice& device) {
    constexpr int chunkBytes = 1 << 16;
    QByteArray bytes;
    while (bytes.size() <= maxFileBytes) {
        const QByteArray chunk = device.read(chunkBytes);
        if (chunk.isEmpty()) {
            return bytes;
        }
        bytes += chunk;
    }
    return ReadError{ReadError::Code::FileTooLarge};
}

Read<QByteArray> readBytes(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return ReadError{.code = ReadError::Code::CannotOpen, .text = file.errorString()};
    }
    return readBytes(file);
}

std::optional<WriteError> writeFile(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.commit()) {
        return std::nullopt;
    }
    return WriteError{file.errorString()};
}

} // namespace flagday::formats
