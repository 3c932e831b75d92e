#pragma once

#include "core/rwb/solver/walk.h"

namespace flagday::rwb {

/// Finishes any walk without a surplus, as a person solves a sliding puzzle: a line at a time.
/// It needs no search and cannot fail, but is several times longer than need be.
Walk construct(Walk walk);

} // namespace flagday::rwb
