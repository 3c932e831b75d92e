#pragma once

#include "ui/kit/context.h"

class QMenuBar;
class QToolBar;

/// The menu bar, the toolbar and the in-window menu are all made from the command table.
namespace flagday::ui {

void fillMenuBar(QMenuBar& bar, const CommandTable& commands);
QToolBar* makeToolBar(const CommandTable& commands);

/// The commands that can be used now, as buttons that a stick or a switch can reach.
Prompt* makeMenuPrompt(Context& context);

} // namespace flagday::ui
