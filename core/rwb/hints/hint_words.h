#pragma once

#include "core/base/phrase.h"
#include "core/rwb/hints/guide.h"

namespace flagday::rwb {

/// They use no word that a lesson has to teach first.
Sentences wordsOf(const Hint& hint);
/// Only the part that holds all along the path.
Phrase purposeOf(const Passage& passage);

} // namespace flagday::rwb
