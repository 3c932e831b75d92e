#pragma once

#include <cstdint>
#include <string_view>

namespace flagday::atari {

/// The hardware registers by address. Of a numbered series, the first stands for the rest.
namespace reg {

enum Written : std::uint16_t {
    Hposp0 = 0xD000,
    Hposm0 = 0xD004,
    Sizep0 = 0xD008,
    Sizem = 0xD00C,
    Grafp0 = 0xD00D,
    Grafm = 0xD011,
    Colpm0 = 0xD012,
    Colpf0 = 0xD016,
    Colpf1 = 0xD017,
    Colpf2 = 0xD018,
    Colpf3 = 0xD019,
    Colbk = 0xD01A,
    Prior = 0xD01B,
    Vdelay = 0xD01C,
    Gractl = 0xD01D,

    Audf1 = 0xD200,
    Audc1 = 0xD201,
    Audctl = 0xD208,
    Stimer = 0xD209,
    Skctl = 0xD20F,
    Portb = 0xD301,

    Dmactl = 0xD400,
    Chactl = 0xD401,
    Dlistl = 0xD402,
    Dlisth = 0xD403,
    Hscrol = 0xD404,
    Vscrol = 0xD405,
    Pmbase = 0xD407,
    Chbase = 0xD409,
    Wsync = 0xD40A,
    Nmien = 0xD40E,
    Nmires = 0xD40F,
};

enum Read : std::uint16_t {
    Trig0 = 0xD010,
    Pal = 0xD014,
    Consol = 0xD01F,
    Kbcode = 0xD209,
    Random = 0xD20A,
    Skstat = 0xD20F,
    Porta = 0xD300,
    Vcount = 0xD40B,
    Nmist = 0xD40F,
};

} // namespace reg

/// Each chip answers on one page.
enum class Chip : std::uint8_t { Gtia = 0xD0, Pokey = 0xD2, Pia = 0xD3, Antic = 0xD4 };

constexpr std::uint16_t hardwareBegin = 0xD000;
constexpr std::uint16_t hardwareEnd = 0xD800;

constexpr bool isHardware(std::uint16_t address) {
    return address >= hardwareBegin && address < hardwareEnd;
}

constexpr Chip chipAt(std::uint16_t address) {
    return static_cast<Chip>(address >> 8);
}

/// A chip's registers repeat all through its page. This is the first copy's address.
constexpr std::uint16_t unmirrored(std::uint16_t address) {
    switch (chipAt(address)) {
    case Chip::Gtia: return address & 0xFF1F;
    case Chip::Pia: return address & 0xFF03;
    default: return address & 0xFF0F;
    }
}

/// The name of the register that a write to this address sets, such as "COLPF1"; empty if none.
std::string_view registerName(std::uint16_t address);
/// The same for a read.
std::string_view readRegisterName(std::uint16_t address);

} // namespace flagday::atari
