#pragma once

#include <array>
#include <cstdint>
#include <string>

namespace flagday::atari {

/// An instruction in an assembler's words, such as "STA COLPF1" or "LDA ($80),Y".
/// Bytes beyond its length are ignored.
std::string disassemble(std::uint16_t address, std::array<std::uint8_t, 3> bytes);

} // namespace flagday::atari
