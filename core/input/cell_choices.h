#pragma once

#include "core/input/choice.h"

#include <span>

namespace flagday {

/// A stop for each cell, that does `verb` there.
std::vector<Choice> cellChoices(std::span<const Cell> cells, Verb verb);

/// A group that lights its members' cells. A lone member stands for itself, which saves a press.
Choice groupOfCells(Choice::Kind kind, std::vector<Choice> members);

/// Row, then column, over cells given in reading order. On a board much bigger than Expert, rows
/// come in bands of kind Board, and the cells of a row in stretches of kind Row.
std::vector<Choice> rowChoices(std::span<const Cell> cells, Verb verb);

/// The same over every cell of a board, for the editor.
std::vector<Choice> gridChoices(Size size, Verb verb = Verb::Use);

} // namespace flagday
