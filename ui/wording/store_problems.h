#pragma once

#include "core/storage/problem.h"

namespace flagday::wording {

QString describe(const storage::Problem& problem);

} // namespace flagday::wording
