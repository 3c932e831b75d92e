#pragma once

#include "core/play/history.h"
#include "core/play/terms.h"
#include "core/web/request.h"

#include <optional>
#include <string>

namespace flagday::web {

/// A record without its board.
struct SavedGame {
    RoundSettings settings;
    History history;

    friend bool operator==(const SavedGame&, const SavedGame&) = default;
};

/// The words that a browser keeps. A later page of the same pack reads them, so they begin with a
/// version.
std::string wordsOf(const SavedGame& game);
std::optional<SavedGame> takeSavedGame(Request& request);

/// The game as a replay in a file of results.
std::string replayOf(const SavedGame& game, std::string_view shareCode);

} // namespace flagday::web
