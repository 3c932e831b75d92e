#include "core/atari/pokey/pokey.h"

#include "core/atari/registers.h"
#include "core/atari/timing.h"

#include <algorithm>
#include <cmath>

namespace flagday::atari {
namespace {

constexpr std::uint8_t audcVolume = 0x0F;
constexpr std::uint8_t audcConstant = 0x10;
constexpr std::uint8_t audcPure = 0x20;
constexpr std::uint8_t audcFourBit = 0x40;
constexpr std::uint8_t audcUngated = 0x80;

constexpr std::uint8_t audctlSlowClock = 0x01;
constexpr std::uint8_t audctlNineBit = 0x80;
/// For channels 1 and 2.
constexpr std::array<std::uint8_t, 2> audctlFilter{0x04, 0x02};
/// For each pair of channels.
constexpr std::array<std::uint8_t, 2> audctlJoin{0x10, 0x08};
constexpr std::array<std::uint8_t, 2> audctlCpuClock{0x40, 0x20};

/// The four voices share one output, which saturates. A quiet voice is hardly changed, and all
/// four at full volume are not twice as loud as one.
float outputAt(int sumOfVolumes) {
    static const auto outputs = [] {
        constexpr float ceiling = 21;
        std::array<float, 4 * audcVolume + 1> levels{};
        for (float sum = 0; float& level : levels) {
            level = ceiling * std::tanh(sum++ / ceiling);
        }
        return levels;
    }();
    return outputs[sumOfVolumes];
}

} // namespace

Pokey::Pokey(Tv tv, int samplesPerSecond)
    : tv_(tv), sampler_(cyclesPerSecond(tv), samplesPerSecond, 0) {
    restartCounters();
}

void Pokey::setSampleRate(int samplesPerSecond) {
    sampler_ = Sampler(cyclesPerSecond(tv_), samplesPerSecond, now_);
    restartCounters();
    sendLevel();
}

bool Pokey::isJoined(std::size_t channel) const {
    return (audctl_ & audctlJoin[channel / 2]) != 0;
}

bool Pokey::isFiltered(std::size_t channel) const {
    return channel < 2 && (audctl_ & audctlFilter[channel]) != 0;
}

/// Whether the channel's firings can be heard, by themselves or through a filter.
bool Pokey::matters(std::size_t channel) const {
    const std::uint8_t audc = channels_[channel].audc;
    const bool sounds = (audc & audcVolume) != 0 && (audc & audcConstant) == 0;
    return !isLowHalf(channel) && (sounds || (channel >= 2 && isFiltered(channel - 2)));
}

/// Cycles from one firing to the next.
int Pokey::period(std::size_t channel) const {
    const int tick = (audctl_ & audctlSlowClock) != 0 ? cyclesPerLine : 28;
    const bool cpuClock = (audctl_ & audctlCpuClock[channel / 2]) != 0;
    const int audf = channels_[channel].audf;
    if (channel % 2 == 0) {
        return cpuClock ? audf + 4 : tick * (audf + 1);
    }
    if (!isJoined(channel)) {
        return tick * (audf + 1);
    }
    const int divisor = audf << 8 | channels_[channel - 1].audf;
    return cpuClock ? divisor + 7 : tick * (divisor + 1);
}

Polynomial Pokey::noise() const {
    return (audctl_ & audctlNineBit) != 0 ? Polynomial::Nine : Polynomial::Seventeen;
}

void Pokey::restartCounters() {
    for (std::size_t index = 0; index < channels_.size(); ++index) {
        channels_[index].nextFiring = now_ + period(index);
    }
}

void Pokey::write(std::uint16_t address, std::uint8_t value) {
    const int offset = address & 0x0F;
    switch (reg::Audf1 + offset) {
    case reg::Audctl:
        audctl_ = value;
        // A counter that is given a faster clock runs out sooner.
        for (std::size_t index = 0; index < channels_.size(); ++index) {
            channels_[index].nextFiring =
                std::min(channels_[index].nextFiring, now_ + period(index));
        }
        break;
    case reg::Stimer: restartCounters(); break;
    case reg::Skctl:
        if (heldInReset_) {
            polynomialStart_ = now_;
            restartCounters();
        }
        heldInReset_ = (value & 3) == 0;
        break;
    default:
        if (reg::Audf1 + offset < reg::Audctl) {
            Channel& channel = channels_[offset / 2];
            (offset % 2 == 0 ? channel.audf : channel.audc) = value;
        }
    }
    sendLevel();
}

std::uint8_t Pokey::random() const {
    const std::int64_t steps = heldInReset_ ? 0 : now_ - polynomialStart_;
    int bits = 0;
    for (int bit = 0; bit < 8; ++bit) {
        bits |= polynomialBit(noise(), steps + bit) << bit;
    }
    return ~bits;
}

void Pokey::fire(std::size_t index) {
    Channel& channel = channels_[index];
    const std::int64_t steps = now_ - polynomialStart_;
    if ((channel.audc & audcUngated) != 0 || polynomialBit(Polynomial::Five, steps)) {
        const Polynomial sampled = (channel.audc & audcFourBit) != 0 ? Polynomial::Four : noise();
        channel.output =
            (channel.audc & audcPure) != 0 ? !channel.output : polynomialBit(sampled, steps);
    }
    if (index >= 2) {
        channels_[index - 2].latch = channels_[index - 2].output;
    }
    channel.nextFiring = now_ + period(index);
}

void Pokey::sendLevel() {
    int level = 0;
    for (std::size_t index = 0; index < channels_.size(); ++index) {
        const Channel& channel = channels_[index];
        const bool high = channel.output != (isFiltered(index) && channel.latch);
        if ((channel.audc & audcConstant) != 0 || (high && !isLowHalf(index))) {
            level += channel.audc & audcVolume;
        }
    }
    sampler_.setLevel(now_, outputAt(level));
}

void Pokey::runTo(std::int64_t cycle) {
    if (sampler_.isOn() && !heldInReset_) {
        // Nobody hears the other channels, so their counters just jump ahead.
        for (std::size_t index = 0; index < channels_.size(); ++index) {
            if (std::int64_t& next = channels_[index].nextFiring; next < cycle && !matters(index)) {
                next += ((cycle - next - 1) / period(index) + 1) * period(index);
            }
        }
        const auto soonest = [&] {
            return std::ranges::min_element(channels_, {}, &Channel::nextFiring);
        };
        for (auto* channel = soonest(); channel->nextFiring < cycle; channel = soonest()) {
            now_ = channel->nextFiring;
            fire(channel - channels_.data());
            sendLevel();
        }
    }
    now_ = std::max(now_, cycle);
}

std::vector<std::int16_t> Pokey::render(std::size_t count) {
    if (!sampler_.isOn()) {
        return std::vector<std::int16_t>(count);
    }
    runTo(sampler_.cycleAfter(count));
    return sampler_.take(count);
}

std::vector<std::int16_t> Pokey::takeSamples() {
    return sampler_.isOn() ? sampler_.take(sampler_.samplesBefore(now_))
                           : std::vector<std::int16_t>();
}

} // namespace flagday::atari
