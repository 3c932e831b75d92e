#pragma once

#include "core/base/budget.h"
#include "core/formats/contents.h"

namespace flagday::formats {

/// Reads any format. The bytes tell which; the name only helps to word a refusal. A pack or a
/// replay reports its progress to `control`, and is refused as Cancelled once that asks for a stop.
Read<Contents> read(const QByteArray& bytes, const QString& fileNameHint = {},
                    const TaskControl& control = {});

Read<Contents> readFile(const QString& path, const TaskControl& control = {});

/// The file that an argument or a pasted text is the path or URL of. Empty if it is none.
QString fileNamedBy(const QString& fileOrText);

/// An argument or a pasted text: the path or URL of a file, or else a code, ID, link or grid.
Read<Contents> readInput(const QString& fileOrText);

} // namespace flagday::formats
