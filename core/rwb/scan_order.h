#pragma once

#include "core/input/choice.h"
#include "core/play/picture.h"

namespace flagday::rwb {

/// A Step to each side that has a square, then the flip, which is Act{Mark}.
std::vector<Choice> scanOrder(const Picture& picture);

} // namespace flagday::rwb
