#pragma once

#include "core/base/phrase.h"
#include "core/catalog/hint_solver.h"
#include "core/catalog/record.h"
#include "core/catalog/stars.h"

namespace flagday::catalog {

/// The cells that a tip lights or gives a letter, for those who do not see them.
Sentences cellsOf(const Tip& tip);

/// It calls a par the shortest only when that is proven.
Phrase wordsOf(const Par& par);
Sentences wordsOf(NoPar reason);
/// How a finished game stands against par and, if it was won, what more stars would take.
Sentences compareWithPar(const ParResult& par, const Record& record, bool won);

/// "2 slips and 1 hint.", or that there was none.
Phrase wordsOf(Mistakes mistakes);

} // namespace flagday::catalog
