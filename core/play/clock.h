#pragma once

#include "core/base/millis.h"

#include <optional>

namespace flagday {

/// A stopwatch over moments that its owner supplies.
class Clock {
public:
    explicit Clock(Millis elapsed = {}) : banked_(elapsed) {}

    bool running() const { return since_.has_value(); }
    Millis elapsed(Millis now) const { return since_ ? banked_ + (now - *since_) : banked_; }

    void setRunning(bool run, Millis now) {
        banked_ = elapsed(now);
        since_ = run ? std::optional(now) : std::nullopt;
    }

private:
    Millis banked_;
    std::optional<Millis> since_;
};

} // namespace flagday
