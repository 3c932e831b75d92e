#pragma once

#include "core/catalog/verdict.h"

#include <QString>

namespace flagday::wording {

/// A few words, for a badge.
QString headline(const catalog::Verdict& verdict);
/// The reason and the figures, in whole sentences.
QString describe(const catalog::Verdict& verdict);

QString describe(GameId game, catalog::DraftFault fault);
QString describe(const catalog::Proposal& proposal);
QString describe(catalog::NoProposal reason);

QString nameOf(catalog::Grade grade);
/// What a grade asks of the player.
QString describe(catalog::Grade grade);
/// In lower case, to follow a colon.
QString nameOf(sweeper::Reasoning reasoning);
QString describe(sweeper::SolveStep fall);

/// What a brush is called in a game.
QString nameOf(GameId game, edit::Brush brush);

} // namespace flagday::wording
