#pragma once

#include "core/atari/pokey/polynomials.h"
#include "core/atari/pokey/sampler.h"
#include "core/atari/tv.h"

#include <array>

namespace flagday::atari {

/// POKEY's four sound channels and RANDOM. It starts as the OS leaves it, with SKCTL at 3.
/// On its own, alternate `write` and `render`. A machine calls `runTo` before each access.
///
/// The bus serves the keyboard's registers. Left out: paddles, serial port, timer IRQs and two-tone
/// mode. The low half of a 16-bit pair is silent unless it holds a constant level.
class Pokey {
public:
    /// A rate of 0 makes no samples, and costs no time.
    explicit Pokey(Tv tv, int samplesPerSecond = 0);
    void setSampleRate(int samplesPerSecond);

    /// Takes an address such as `reg::Audf1`, or just its low four bits.
    void write(std::uint16_t address, std::uint8_t value);
    std::uint8_t random() const;

    /// Runs for as long as that many mono samples last.
    std::vector<std::int16_t> render(std::size_t count);

    /// Runs until that many cycles have passed since the chip was made.
    void runTo(std::int64_t cycle);
    /// The samples up to now that have not been taken yet.
    std::vector<std::int16_t> takeSamples();

private:
    struct Channel {
        std::uint8_t audf = 0;
        std::uint8_t audc = 0;
        bool output = false;
        /// The high-pass filter's latch, which the output is compared with.
        bool latch = false;
        std::int64_t nextFiring = 0;
    };

    bool isJoined(std::size_t channel) const;
    bool isLowHalf(std::size_t channel) const { return channel % 2 == 0 && isJoined(channel); }
    bool isFiltered(std::size_t channel) const;
    bool matters(std::size_t channel) const;
    int period(std::size_t channel) const;
    Polynomial noise() const;
    void restartCounters();
    void fire(std::size_t index);
    void sendLevel();

    Tv tv_;
    std::array<Channel, 4> channels_{};
    std::uint8_t audctl_ = 0;
    bool heldInReset_ = false;
    std::int64_t now_ = 0;
    std::int64_t polynomialStart_ = 0;
    Sampler sampler_;
};

} // namespace flagday::atari
