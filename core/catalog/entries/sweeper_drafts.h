#pragma once

#include "core/catalog/verdict.h"

/// Sweeper's entry's answers to the editor.
namespace flagday::catalog {

edit::Draft sweeperDraftOf(const sweeper::Board& board);
/// Playable or not. A start in a hole is none.
sweeper::Board sweeperLayoutOf(const edit::Draft& draft);
std::optional<DraftFault> faultOf(const sweeper::Board& board);
Picture draftPictureOf(const sweeper::Board& board, DraftView view);
Verdict verdictOn(const sweeper::Board& board, Effort effort, const TaskControl& control);
/// No-guess, with every symmetry that the draft has.
std::optional<sweeper::Board> withMinesMoved(const edit::Draft& draft, const TaskControl& control);

} // namespace flagday::catalog
