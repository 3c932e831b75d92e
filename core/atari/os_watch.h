#pragma once

#include "core/atari/fault.h"
#include "core/atari/ram.h"
#include "core/atari/registers.h"

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>

namespace flagday::atari {

/// Looks for the ways in which a program can count on the OS without ever calling it. Such a
/// program would run here, and show nothing or nonsense.
class OsWatch {
public:
    static constexpr std::uint16_t endOfVariables = 0x0300;

    /// Once a program has its own interrupts and display list, their memory is its own too.
    bool watchesVariables() const { return !written(reg::Nmien) || !written(reg::Dlisth); }

    void beginFrame();
    /// Of an OS variable, or of a place in the OS ROM where the program has put nothing.
    void noteRead(std::uint16_t address);
    void noteStore(std::uint16_t address);
    /// The address must not be a mirror.
    void noteRegister(std::uint16_t address, std::uint8_t value) {
        registers_[indexOf(address)] = value;
    }
    /// ANTIC has begun a row of characters.
    void noteText();

    /// What the program, as it stands now, is missing.
    std::optional<Fault> need(const Ram& ram) const;

private:
    static constexpr std::size_t registersOfChip = 0x20;
    static constexpr std::size_t indexOf(std::uint16_t address) {
        return (address >> 8 & 7) * registersOfChip + address % registersOfChip;
    }
    const std::optional<std::uint8_t>& written(std::uint16_t address) const {
        return registers_[indexOf(address)];
    }
    bool romIsOn() const;
    bool needsFont(const Ram& ram) const;
    std::optional<std::uint16_t> neededVariable(const Ram& ram) const;
    bool needsScreen(const Ram& ram) const;
    bool turnedScreenOff(const Ram& ram) const;

    std::array<std::optional<std::uint8_t>, 8 * registersOfChip> registers_{};
    std::bitset<endOfVariables> stored_;
    /// The clock or input that was last read, and the frames for which that still counts.
    std::uint16_t polled_ = 0;
    int pollCountsFor_ = 0;
    bool askedForScreen_ = false;
    int fontBytesRead_ = 0;
    /// Where the OS's font would be, if this frame has drawn characters from there.
    std::optional<std::uint16_t> shownFont_;
};

} // namespace flagday::atari
