#pragma once

#include "core/audio/samples.h"

#include <deque>
#include <map>
#include <optional>

namespace flagday::audio {

/// Adds up the cues that are sounding and a running machine's stream.
class Mixer {
public:
    /// The stream comes a frame at a time, and late whenever the window is busy. So it begins
    /// behind this much silence, and again if it ever runs dry.
    static constexpr std::size_t reserve = sampleRate / 10;
    /// A stream that gets further ahead of the speaker is cut back to its reserve. That is one
    /// skip, where trimming it to this length would crackle with every frame.
    static constexpr std::size_t longestBacklog = sampleRate * 3 / 10;

    /// A cue that is still sounding starts again; others go on.
    void play(int cue, const Samples& samples);
    void queue(const Samples& samples);

    bool isSilent() const { return lanes_.empty(); }
    /// The next samples, padded with silence. At a `volume` of 1 the stream cannot clip.
    Samples take(std::size_t count, double volume);

private:
    /// The stream has the lane with no cue.
    std::map<std::optional<int>, std::deque<std::int16_t>> lanes_;
    /// How long the stream has been silent.
    std::size_t rest_ = 0;
};

} // namespace flagday::audio
