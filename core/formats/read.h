#pragma once

#include "core/formats/contents.h"
#include "core/formats/read_error.h"

namespace flagday::formats {

/// Reads any format. The bytes tell which; the name only helps to word a refusal.
Read<Contents> read(const QByteArray& bytes, const QString& fileNameHint = {});

Read<Contents> readFile(const QString& path);

/// The file that an argument or a pasted text is the path or URL of. Empty if it is none.
QString fileNamedBy(const QString& fileOrText);

/// An argument or a pasted text: the path or URL of a file, or else a code, ID, link or grid.
Read<Contents> readInput(const QString& fileOrText);

} // namespace flagday::formats
