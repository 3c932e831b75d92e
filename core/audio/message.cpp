#include "core/audio/message.h"

#include <istream>
#include <span>

namespace flagday::audio {
namespace {

constexpr std::int32_t noCue = -1;

struct MessageHead {
    double volume;
    std::int32_t cue;
    std::uint32_t count;
};

template <class T> std::string_view bytesIn(std::span<const T> values) {
    return {reinterpret_cast<const char*>(values.data()), values.size_bytes()};
}

template <class T> bool readInto(std::istream& pipe, std::span<T> values) {
    return !pipe.read(reinterpret_cast<char*>(values.data()),
                      static_cast<std::streamsize>(values.size_bytes()))
                .fail();
}

} // namespace

std::string encode(const Message& message) {
    const MessageHead head{message.volume, message.cue.value_or(noCue),
                           static_cast<std::uint32_t>(message.samples.size())};
    return std::string(bytesIn(std::span(&head, 1))).append(bytesIn(std::span(message.samples)));
}

std::optional<Message> readMessage(std::istream& pipe) {
    MessageHead head{};
    if (!readInto(pipe, std::span(&head, 1))) {
        return std::nullopt;
    }
    Message message{head.volume, head.cue == noCue ? std::nullopt : std::optional(head.cue),
                    Samples(head.count)};
    return readInto(pipe, std::span(message.samples)) ? std::optional(std::move(message))
                                                      : std::nullopt;
}

} // namespace flagday::audio
