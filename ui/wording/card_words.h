#pragma once

#include "core/formats/card/card.h"

namespace flagday::wording {

formats::CardWords cardWords(const catalog::Puzzle& puzzle);

} // namespace flagday::wording
