#pragma once

#include "core/audio/samples.h"

#include <iosfwd>
#include <optional>
#include <string>

namespace flagday::audio {

/// What the window sends down a pipe to flagday-speaker. The two are built together and nothing
/// is stored, so the bytes have no version.
struct Message {
    /// From 0 to 1. It applies to what is already sounding too.
    double volume = 0;
    /// The number of the cue that the samples are. With none, they continue the stream.
    std::optional<int> cue;
    Samples samples;

    bool operator==(const Message&) const = default;
};

std::string encode(const Message& message);
/// Waits for the next message, and gives nothing once the pipe has closed.
std::optional<Message> readMessage(std::istream& pipe);

} // namespace flagday::audio
