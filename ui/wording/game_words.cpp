#include "ui/wording/game_words.h"

#include <cstdlib>

namespace flagday::wording {

const GameWords& wordsOf(GameId game) {
    switch (game) {
    case GameId::Rwb: return rwbWords();
    case GameId::Sweeper: return sweeperWords();
    }
    std::abort();
}

} // namespace flagday::wording
