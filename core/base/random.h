#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace flagday {

/// SplitMix64. The standard distributions differ between libraries; a seed given to this
/// generator deals the same board everywhere.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next() {
        state_ += 0x9e3779b97f4a7c15U;
        std::uint64_t bits = state_;
        bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
        return bits ^ (bits >> 31U);
    }

    /// Exactly uniform from 0 to bound - 1.
    int below(int bound) {
        const auto range = static_cast<std::uint32_t>(bound);
        while (true) {
            const std::uint64_t scaled = (next() >> 32U) * range;
            const auto fraction = static_cast<std::uint32_t>(scaled);
            if (fraction >= range || fraction >= (0U - range) % range) {
                return static_cast<int>(scaled >> 32U);
            }
        }
    }

    /// Uniform from low to high, both included.
    int between(int low, int high) { return low + below(high - low + 1); }

    bool coin() { return (next() >> 63U) != 0; }

    template <class Range> void shuffle(Range& range) {
        for (int last = static_cast<int>(std::size(range)) - 1; last > 0; --last) {
            std::swap(range[last], range[below(last + 1)]);
        }
    }

private:
    std::uint64_t state_;
};

/// A seed from the operating system, for deals that nobody should be able to repeat.
std::uint64_t freshSeed();

} // namespace flagday
