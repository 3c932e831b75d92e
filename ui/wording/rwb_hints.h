#pragma once

#include "core/catalog/hint_solver.h"

#include <QString>

namespace flagday::wording {

QString describe(const rwb::Hint& hint);

/// Only the part that holds all along the path.
QString purposeOf(const rwb::Hint& hint);

/// Why a board cannot be won: its count, and the count that a win needs.
QString explain(const rwb::Imbalance& imbalance);

/// Calls a par the shortest only when that is proven.
QString describePar(const catalog::Par& par);
QString describe(catalog::NoPar reason);

} // namespace flagday::wording
