#pragma once

#include "core/base/millis.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace flagday {

enum class KeyEdge : std::uint8_t { Down, Up };

/// Finds when one key really goes down and up. Under X a held key sends releases and presses that
/// Qt does not always mark as repeats, so a release counts only when no press follows it at once.
class KeyDebouncer {
public:
    static constexpr Millis settleTime{30};

    /// An Up comes first if `advance()` was due and has not been called.
    std::vector<KeyEdge> press(Millis now);
    void release(Millis now);
    std::vector<KeyEdge> advance(Millis now);
    std::optional<Millis> deadline() const { return settlesAt_; }

private:
    bool down_ = false;
    std::optional<Millis> settlesAt_;
};

} // namespace flagday
