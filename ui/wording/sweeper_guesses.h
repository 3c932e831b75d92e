#pragma once

#include "core/sweeper/guess/guess.h"

#include <QString>

namespace flagday::wording {

/// Its risk, and why it is the best.
QString describe(const sweeper::Guess& guess);

} // namespace flagday::wording
