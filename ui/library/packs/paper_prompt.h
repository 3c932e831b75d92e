#pragma once

#include "ui/kit/context.h"

namespace flagday::ui {

class Shelf;

/// Shows a pack as it would be printed, and saves its puzzles or their answers.
void askForPaper(Context& context, const Shelf& shelf);

} // namespace flagday::ui
