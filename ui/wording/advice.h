#pragma once

#include "core/catalog/hint_solver.h"
#include "core/catalog/record.h"

#include <QString>

namespace flagday::wording {

QString describe(const catalog::Tip& tip);
/// The cells that it lights, for those who do not see them.
QString cellsOf(const catalog::Tip& tip);

/// The same without what changes from move to move, for when the moves are made for the player.
QString purposeOf(const catalog::Tip& tip);

/// How a finished game stands against par and, if it was won, what more stars would take.
QString compareWithPar(const catalog::ParResult& par, const catalog::Record& record, bool won);

} // namespace flagday::wording
