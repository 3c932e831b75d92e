#pragma once

#include "core/base/budget.h"
#include "core/rwb/solver/walk.h"

#include <span>

namespace flagday::rwb {

struct ShortWalk {
    Walk walk;
    /// No way to finish any of the starts is shorter.
    bool proven = false;
};

/// Constructs a finished walk, and spends the budget on beam searches for a shorter one. The starts
/// must be of one length and have no surplus.
ShortWalk findShortWalk(std::span<const Walk> starts, Budget& budget);

} // namespace flagday::rwb
