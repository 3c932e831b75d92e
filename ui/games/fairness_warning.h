#pragma once

#include "core/base/budget.h"
#include "core/catalog/puzzle.h"

#include <functional>
#include <vector>

namespace flagday::ui {

struct Context;

/// Runs in the background, and must own what it reads.
using PuzzleReader = std::function<std::vector<catalog::Puzzle>(const TaskControl&)>;

/// Runs `send` if every board can be won by reasoning. Otherwise it names those that cannot, and
/// asks first.
void sendIfFair(Context& context, const PuzzleReader& read, const std::function<void()>& send);

} // namespace flagday::ui
