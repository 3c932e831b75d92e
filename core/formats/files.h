#pragma once

#include "core/formats/read_error.h"

class QIODevice;

namespace flagday::formats {

/// Stops, and refuses, at the first byte past maxFileBytes.
Read<QByteArray> readBytes(QIODevice& device);
Read<QByteArray> readBytes(const QString& path);

struct WriteError {
    /// In the system's words.
    QString reason;
};

/// Atomic: after a failure, whatever was at `path` is as it was.
[[nodiscard]] std::optional<WriteError> writeFile(const QString& path, const QByteArray& bytes);

} // namespace flagday::formats
