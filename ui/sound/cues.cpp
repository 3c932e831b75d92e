#include "ui/sound/cues.h"

#include "core/atari/pokey/pokey.h"
#include "core/atari/registers.h"
#include "core/atari/timing.h"

namespace flagday::ui {
namespace {

/// Numbered as in BASIC's SOUND.
enum Distortion : std::uint8_t { Buzz = 6, Noise = 8, Pure = 10 };

struct Note {
    int frames;
    int pitch;
    Distortion distortion;
    int volume;
};

using Tune = std::vector<Note>;

/// The level takes this long to settle after the last note; cut short, it would click.
constexpr Note fadeOut{4, 0, Pure, 0};

/// One frame on each pitch from `first` to `last`.
Tune glide(int first, int last, int step, Distortion distortion, int (*volumeAt)(int pitch)) {
    Tune tune;
    for (int pitch = first; pitch != last + step; pitch += step) {
        tune.push_back({1, pitch, distortion, volumeAt(pitch)});
    }
    return tune;
}

Tune tuneOf(Cue cue) {
    switch (cue) {
    case Cue::FirstLevel: return {{6, 72, Pure, 8}};
    case Cue::SecondLevel: return {{6, 79, Pure, 8}};
    case Cue::ThirdLevel: return {{6, 86, Pure, 8}};
    case Cue::Start: return {{12, 10, Buzz, 2}};
    case Cue::Move: return {{1, 200, Pure, 6}};
    case Cue::Marker: return {{1, 9, Pure, 8}};
    case Cue::Dig: return {{3, 9, Noise, 2}};
    case Cue::Flood: return {{12, 9, Noise, 2}};
    case Cue::Explosion: return glide(30, 150, 3, Noise, [](int pitch) { return 15 - pitch / 10; });
    case Cue::SweeperWin: return glide(63, 0, -1, Pure, [](int pitch) { return pitch % 8; });
    case Cue::Step: return {{2, 60, Pure, 6}, {2, 60, Pure, 2}};
    case Cue::Bump: return {{8, 200, Pure, 8}};
    case Cue::Flip: return glide(120, 48, -8, Pure, [](int) { return 6; });
    case Cue::RwbWin:
        return {{7, 121, Pure, 8}, {7, 96, Pure, 8}, {7, 81, Pure, 8},
                {14, 60, Pure, 8}, {7, 81, Pure, 8}, {24, 60, Pure, 8}};
    case Cue::Undo: return {{2, 81, Pure, 4}, {2, 108, Pure, 4}};
    case Cue::Redo: return {{2, 108, Pure, 4}, {2, 81, Pure, 4}};
    case Cue::GiveUp: return {{10, 121, Pure, 6}, {10, 144, Pure, 6}, {20, 182, Pure, 6}};
    case Cue::ScanTick: return {{1, 40, Pure, 6}, {1, 40, Pure, 2}};
    case Cue::ScanWrap: return {{3, 91, Pure, 7}, {2, 91, Pure, 3}};
    case Cue::ScanChosen: return {{2, 35, Pure, 6}, {3, 23, Pure, 6}};
    }
    return {};
}

} // namespace

GameCues cuesOf(GameId game) {
    switch (game) {
    case GameId::Rwb: return {Cue::RwbWin};
    case GameId::Sweeper:
        return {Cue::SweeperWin, Cue::Start, {Cue::FirstLevel, Cue::SecondLevel, Cue::ThirdLevel}};
    }
    return {};
}

std::optional<Cue> cueFor(GameId game, Event event) {
    switch (event) {
    case Event::None: break;
    case Event::CursorMoved: return Cue::Move;
    case Event::MarkerStepped:
    case Event::Marked:
    case Event::Unmarked: return Cue::Marker;
    case Event::Stepped: return Cue::Step;
    case Event::Bumped: return Cue::Bump;
    case Event::Flipped: return Cue::Flip;
    case Event::Dug: return Cue::Dig;
    case Event::Flooded: return Cue::Flood;
    case Event::Slipped:
    case Event::Exploded: return Cue::Explosion;
    case Event::Won: return cuesOf(game).win;
    case Event::Undone: return Cue::Undo;
    case Event::Redone: return Cue::Redo;
    case Event::GaveUp: return Cue::GiveUp;
    }
    return std::nullopt;
}

audio::Samples renderCue(Cue cue, atari::Tv tv) {
    Tune tune = tuneOf(cue);
    tune.push_back(fadeOut);
    atari::Pokey pokey(tv, audio::sampleRate);
    audio::Samples samples;
    for (const Note& note : tune) {
        pokey.write(atari::reg::Audf1, static_cast<std::uint8_t>(note.pitch));
        pokey.write(atari::reg::Audc1,
                    static_cast<std::uint8_t>(note.distortion * 16 + note.volume));
        const audio::Samples part = pokey.render(
            static_cast<std::size_t>(note.frames * audio::sampleRate / atari::framesPerSecond(tv)));
        samples.insert(samples.end(), part.begin(), part.end());
    }
    return samples;
}

} // namespace flagday::ui
