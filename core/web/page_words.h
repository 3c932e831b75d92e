#pragma once

#include "core/base/phrase.h"
#include "core/play/move.h"
#include "core/play/picture.h"

/// What only the page says of a game in play.
namespace flagday::web {

/// What the game is judged by, and what is left to do.
std::vector<Phrase> countersOf(const Picture& picture);
Phrase shortWordsOfPar(int moves);
Phrase nameOfFlip();
/// What the board alone would not make plain. It may be empty.
Sentences remarkOn(const Picture& picture, Event event);

} // namespace flagday::web
