#include "core/atari/pokey/polynomials.h"

#include <bitset>

namespace flagday::atari {
namespace {

/// A right-shifting register whose new top bit is the XNOR of bit 0 and bit `Tap`.
template <int Bits, int Tap> bool sequenceBit(std::int64_t steps) {
    constexpr std::size_t period = (1U << Bits) - 1;
    static const std::bitset<period> sequence = [] {
        std::bitset<period> bits;
        unsigned state = 0;
        for (std::size_t step = 0; step < period; ++step) {
            bits[step] = (state & 1) != 0;
            state = state >> 1 | (~(state ^ state >> Tap) & 1) << (Bits - 1);
        }
        return bits;
    }();
    return sequence[static_cast<std::size_t>(steps) % period];
}

} // namespace

bool polynomialBit(Polynomial polynomial, std::int64_t steps) {
    switch (polynomial) {
    case Polynomial::Four: return sequenceBit<4, 1>(steps);
    case Polynomial::Five: return sequenceBit<5, 2>(steps);
    case Polynomial::Nine: return sequenceBit<9, 5>(steps);
    case Polynomial::Seventeen: break;
    }
    return sequenceBit<17, 5>(steps);
}

} // namespace flagday::atari
