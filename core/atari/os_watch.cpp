#include "core/atari/os_watch.h"

#include <algorithm>
#include <functional>
#include <span>

namespace flagday::atari {
namespace {

constexpr std::uint16_t osFont = 0xE000;
constexpr std::uint16_t internationalFont = 0xCC00;
constexpr int fontBytes = 0x400;

constexpr std::uint16_t savmsc = 0x0058;
constexpr std::uint16_t sdmctl = 0x022F;
constexpr std::uint16_t sdlstl = 0x0230;
/// VVBLKI and VVBLKD.
constexpr std::array<std::uint16_t, 2> verticalBlankVectors{0x0222, 0x0224};
/// The OS keeps these up to date: RTCLOK, PADDL0, STICK0, STRIG0 and CH.
constexpr std::array<std::uint16_t, 6> clockAndInputs{0x0013, 0x0014, 0x0270,
                                                      0x0278, 0x0284, 0x02FC};

/// In each vertical blank the OS copies these variables to their registers.
struct Shadows {
    std::uint16_t first;
    std::uint16_t firstRegister;
    int count = 1;
};
constexpr std::array<Shadows, 6> allShadows{{{sdlstl, reg::Dlistl, 2},
                                             {sdmctl, reg::Dmactl},
                                             {0x02C0, reg::Colpm0, 9},
                                             {0x026F, reg::Prior},
                                             {0x02F3, reg::Chactl},
                                             {0x02F4, reg::Chbase}}};

bool isInOsFont(std::uint16_t address) {
    const int start = address & -fontBytes;
    return start == osFont || start == internationalFont;
}

bool holdsAnything(const Ram& ram, std::size_t address, std::size_t bytes) {
    return std::ranges::any_of(std::span(ram).subspan(address, bytes), std::identity());
}

} // namespace

void OsWatch::beginFrame() {
    pollCountsFor_ = std::max(pollCountsFor_ - 1, 0);
    shownFont_.reset();
}

void OsWatch::noteRead(std::uint16_t address) {
    // A program that looks only once, for a random seed, is forgiven after a second.
    constexpr int framesBetweenPolls = 60;
    if (std::ranges::find(clockAndInputs, address) != clockAndInputs.end()) {
        polled_ = address;
        pollCountsFor_ = framesBetweenPolls;
    } else if (address == savmsc || address == sdlstl) {
        askedForScreen_ = askedForScreen_ || !stored_[address];
    } else if (isInOsFont(address) && romIsOn()) {
        ++fontBytesRead_;
    }
}

/// An indexed store reads its place first, so a store takes that read back.
void OsWatch::noteStore(std::uint16_t address) {
    if (address < endOfVariables) {
        askedForScreen_ = askedForScreen_ && address != savmsc && address != sdlstl;
        stored_[address] = true;
    } else if (isInOsFont(address) && romIsOn()) {
        fontBytesRead_ = std::max(fontBytesRead_ - 1, 0);
    }
}

void OsWatch::noteText() {
    const auto font = static_cast<std::uint16_t>(written(reg::Chbase).value_or(osFont >> 8) << 8);
    if (isInOsFont(font) && romIsOn()) {
        shownFont_ = font & -fontBytes;
    }
}

std::optional<Fault> OsWatch::need(const Ram& ram) const {
    if (const auto variable = neededVariable(ram)) {
        return Fault{Fault::Code::OsVariable, *variable};
    }
    if (needsScreen(ram)) {
        return Fault{Fault::Code::OsScreen};
    }
    return needsFont(ram) ? std::optional(Fault{Fault::Code::OsFont}) : std::nullopt;
}

bool OsWatch::romIsOn() const {
    return (written(reg::Portb).value_or(1) & 1) != 0;
}

bool OsWatch::needsFont(const Ram& ram) const {
    constexpr int glyphBytes = 8;
    return fontBytesRead_ >= glyphBytes ||
           (shownFont_ && !holdsAnything(ram, *shownFont_, fontBytes));
}

std::optional<std::uint16_t> OsWatch::neededVariable(const Ram& ram) const {
    // Until a program writes to NMIEN, a real machine runs the OS's vertical blank for it.
    if (written(reg::Nmien)) {
        return std::nullopt;
    }
    for (const std::uint16_t vector : verticalBlankVectors) {
        if (wordAt(ram, vector) != 0) {
            return vector;
        }
    }
    for (const auto& [first, firstRegister, count] : allShadows) {
        for (int index = 0; index < count && !turnedScreenOff(ram); ++index) {
            const auto& value = written(firstRegister + index);
            if (stored_[first + index] && (!value || (*value == 0 && ram[first + index] != 0))) {
                return first + index;
            }
        }
    }
    return pollCountsFor_ > 0 ? std::optional(polled_) : std::nullopt;
}

bool OsWatch::needsScreen(const Ram& ram) const {
    constexpr std::uint8_t listDma = 0x20;
    const bool ownList = written(reg::Dlisth).has_value();
    if (const auto& dmactl = written(reg::Dmactl)) {
        const auto colours = std::span(registers_).subspan(indexOf(reg::Colpm0), 9);
        const bool ownColours =
            std::ranges::any_of(colours, [](auto colour) { return colour.has_value(); });
        return (*dmactl & listDma) != 0 && !(ownList && ownColours);
    }
    // The OS has its text at the top of 48K, or of 40K under BASIC.
    constexpr std::size_t textBytes = 960;
    return !turnedScreenOff(ram) &&
           (ownList || askedForScreen_ || holdsAnything(ram, 0xBC40, textBytes) ||
            holdsAnything(ram, 0x9C40, textBytes));
}

bool OsWatch::turnedScreenOff(const Ram& ram) const {
    return stored_[sdmctl] && ram[sdmctl] == 0;
}

} // namespace flagday::atari
