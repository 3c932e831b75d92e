#pragma once

#include "core/sweeper/position.h"
#include "core/sweeper/proof/proof.h"

#include <set>
#include <string>

namespace flagday::sweeper::reference {

/// Checks each line by going through every way to lay mines that the lines before it, the mines
/// that are `known`, and the line's own numbers or the mine count allow. It shares no code with the
/// prover, and does not trust a line's list of premises. Returns the first fault, or nothing.
std::string faultIn(const Proof& proof, const Position& position, const std::set<Cell>& known);

} // namespace flagday::sweeper::reference
