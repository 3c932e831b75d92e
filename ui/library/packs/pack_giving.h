#pragma once

#include "ui/kit/context.h"

namespace flagday::ui {

class Shelf;

/// Puts a pack, or its latest revision, on the shelf of every other player on this computer.
void giveToEveryPlayer(Context& context, const Shelf& shelf);

} // namespace flagday::ui
