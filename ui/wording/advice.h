#pragma once

#include "core/catalog/advisor.h"

#include <QString>

namespace flagday::wording {

QString describe(const catalog::Tip& tip);
/// The cells that it lights, for those who do not see them.
QString cellsOf(const catalog::Tip& tip);

/// How a finished game stands against par. `moves` is given for a win.
QString compareWithPar(const catalog::ParResult& par, std::optional<int> moves);

} // namespace flagday::wording
