#pragma once

#include "core/base/phrase.h"
#include "core/sweeper/proof/proof.h"

namespace flagday::sweeper {

/// One line in words. "This 2" is the number that is ringed while the line is shown.
Sentences wordsOfLine(const Proof& proof, int line);

} // namespace flagday::sweeper
