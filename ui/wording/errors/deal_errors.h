#pragma once

#include "core/catalog/games.h"

#include <QString>

namespace flagday::wording {

QString describe(const catalog::DealError& error);

} // namespace flagday::wording
