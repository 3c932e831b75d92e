#pragma once

#include "core/sweeper/solver/hints/hint.h"

#include <QString>

namespace flagday::wording {

/// One sentence, to be shown while the step's cells are lit.
QString describe(const sweeper::Inference& step);

/// What to do once the steps have been told.
QString advise(const sweeper::Hint& hint);

QString inviteGuess(Cell cell, bool flagged);

/// Of a chance that is not certain, without the sign: "12.5".
QString percentDigits(double chance);

QString describe(sweeper::Failure failure);

} // namespace flagday::wording
