#pragma once

#include "core/catalog/atari_program.h"

#include <QString>

namespace flagday::wording {

QString describe(const catalog::ExportError& error);

} // namespace flagday::wording
