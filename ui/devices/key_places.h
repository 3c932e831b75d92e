#pragma once

#include "ui/kit/commands/command_table.h"

#include <QKeyEvent>

namespace flagday::ui {

/// A key with its modifiers, as the command table stores keys.
QKeySequence sequenceOf(const QKeyEvent& event);

/// The command of a key under any keyboard layout, or null. A key that the player chose counts by
/// its letter. Of the default keys, W, A, S and D count by their places on a US keyboard, and so do
/// the others where the layout has no use for them.
const CommandTable::Entry* commandOfKey(const CommandTable& commands, const QKeyEvent& event);

} // namespace flagday::ui
