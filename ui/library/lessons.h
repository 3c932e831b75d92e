#pragma once

#include "ui/games/lesson.h"

namespace flagday::ui {

/// Nothing for a board that is no lesson of a pack that ships.
std::optional<Lesson> shippedLessonOn(const catalog::Board& board);

} // namespace flagday::ui
