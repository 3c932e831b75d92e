#pragma once

#include "core/atari/fault.h"

#include <QString>

namespace flagday::wording {

QString describe(const atari::Fault& fault);

} // namespace flagday::wording
