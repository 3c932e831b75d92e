#pragma once

#include <array>
#include <cstdint>

namespace flagday::atari {

constexpr std::size_t ramSize = 0x10000;
using Ram = std::array<std::uint8_t, ramSize>;

constexpr std::uint16_t word(std::uint8_t low, std::uint8_t high) {
    return low | high << 8;
}

constexpr std::uint16_t wordAt(const Ram& ram, std::uint16_t address) {
    return word(ram[address], ram[address + 1]);
}

} // namespace flagday::atari
