#pragma once

#include <chrono>

namespace flagday {

/// A duration, or a moment on a monotonic clock. Core never reads a clock: it is handed the time.
using Millis = std::chrono::milliseconds;

} // namespace flagday
