#pragma once

#include "ui/sound/cues.h"

#include <deque>
#include <map>

namespace flagday::ui {

/// Adds up the cues that are sounding and a running machine's stream.
class Mixer {
public:
    /// A stream that runs ahead of the speaker loses its oldest samples, and so never lags more.
    static constexpr std::size_t longestBacklog = sampleRate / 10;

    /// A cue that is still sounding starts again; others go on.
    void play(Cue cue, const Samples& samples);
    void queue(const Samples& samples);
    void clear() { lanes_.clear(); }

    bool isSilent() const { return lanes_.empty(); }
    /// The next samples times `gain`, padded with silence.
    Samples take(std::size_t count, double gain);

private:
    /// The stream has the lane with no cue.
    std::map<std::optional<Cue>, std::deque<std::int16_t>> lanes_;
};

} // namespace flagday::ui
