#include "core/input/key_debouncer.h"

#include <utility>

namespace flagday {

std::vector<KeyEdge> KeyDebouncer::press(Millis now) {
    std::vector<KeyEdge> edges = advance(now);
    settlesAt_.reset();
    if (!std::exchange(down_, true)) {
        edges.push_back(KeyEdge::Down);
    }
    return edges;
}

void KeyDebouncer::release(Millis now) {
    if (down_) {
        settlesAt_ = now + settleTime;
    }
}

std::vector<KeyEdge> KeyDebouncer::advance(Millis now) {
    if (!settlesAt_ || now < *settlesAt_) {
        return {};
    }
    settlesAt_.reset();
    down_ = false;
    return {KeyEdge::Up};
}

} // namespace flagday
