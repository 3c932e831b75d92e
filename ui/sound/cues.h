#pragma once

#include "core/atari/tv.h"
#include "core/audio/samples.h"
#include "core/play/move.h"
#include "core/play/terms.h"

#include <optional>
#include <vector>

namespace flagday::ui {

enum class Cue : std::uint8_t {
    // Sweeper's, with the values of its published listing.
    FirstLevel,
    SecondLevel,
    ThirdLevel,
    Start,
    Move,
    Marker,
    Dig,
    Flood,
    Explosion,
    SweeperWin,
    // Red, White and Blue's.
    Step,
    Bump,
    Flip,
    RwbWin,
    // Both games'.
    Undo,
    Redo,
    GiveUp,
    // One-switch scanning's.
    ScanTick,
    ScanWrap,
    ScanChosen,
};

/// The cues that are one game's alone.
struct GameCues {
    Cue win;
    /// When a board appears on which nothing is open.
    std::optional<Cue> start;
    /// As its levels are picked, these sound in turn.
    std::vector<Cue> levels;
};

GameCues cuesOf(GameId game);
std::optional<Cue> cueFor(GameId game, Event event);

/// The cue as POKEY plays it in a machine of that kind.
audio::Samples renderCue(Cue cue, atari::Tv tv);

} // namespace flagday::ui
