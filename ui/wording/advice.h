#pragma once

#include "core/catalog/hint_solver.h"
#include "core/catalog/record.h"

#include <QString>

namespace flagday::wording {

/// The cells that a tip lights or gives a letter, for those who do not see them.
QString cellsOf(const catalog::Tip& tip);
/// What a group holds: "group A, at most 1 mine".
QString describe(const catalog::Tip::Group& group);

/// How a finished game stands against par and, if it was won, what more stars would take.
QString compareWithPar(const catalog::ParResult& par, const catalog::Record& record, bool won);

} // namespace flagday::wording
