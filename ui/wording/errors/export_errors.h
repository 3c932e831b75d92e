#pragma once

#include "core/catalog/atari_disk.h"

#include <QStringList>

namespace flagday::wording {

QString describe(const catalog::ExportError& error);
/// A line for each board that is too large, and one for all that a full disk left out.
QStringList describe(const std::vector<catalog::LeftOut>& boards);

} // namespace flagday::wording
