#pragma once

#include "core/catalog/hint_solver.h"

#include <QString>

namespace flagday::wording {

/// Calls a par the shortest only when that is proven.
QString describePar(const catalog::Par& par);
QString describe(catalog::NoPar reason);

} // namespace flagday::wording
