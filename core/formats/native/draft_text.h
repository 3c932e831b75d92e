#pragma once

#include "core/catalog/drafts.h"
#include "core/formats/read_error.h"

namespace flagday::formats {

/// The editor's work as it stands, playable or not, to be brought back after a crash.
QByteArray writeDraft(GameId game, const edit::Draft& draft);
Read<catalog::GameDraft> readDraft(const QByteArray& bytes);

} // namespace flagday::formats
