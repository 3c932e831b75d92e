#include "core/atari/registers.h"

#include <array>

namespace flagday::atari {

std::string_view registerName(std::uint16_t address) {
    static constexpr std::array gtia{
        "HPOSP0", "HPOSP1", "HPOSP2", "HPOSP3", "HPOSM0", "HPOSM1", "HPOSM2", "HPOSM3",
        "SIZEP0", "SIZEP1", "SIZEP2", "SIZEP3", "SIZEM",  "GRAFP0", "GRAFP1", "GRAFP2",
        "GRAFP3", "GRAFM",  "COLPM0", "COLPM1", "COLPM2", "COLPM3", "COLPF0", "COLPF1",
        "COLPF2", "COLPF3", "COLBK",  "PRIOR",  "VDELAY", "GRACTL", "HITCLR", "CONSOL"};
    static constexpr std::array pokey{"AUDF1", "AUDC1",  "AUDF2",  "AUDC2",  "AUDF3", "AUDC3",
                                      "AUDF4", "AUDC4",  "AUDCTL", "STIMER", "SKRES", "POTGO",
                                      "",      "SEROUT", "IRQEN",  "SKCTL"};
    static constexpr std::array pia{"PORTA", "PORTB", "PACTL", "PBCTL"};
    static constexpr std::array antic{"DMACTL", "CHACTL", "DLISTL", "DLISTH", "HSCROL", "VSCROL",
                                      "",       "PMBASE", "",       "CHBASE", "WSYNC",  "",
                                      "",       "",       "NMIEN",  "NMIRES"};
    const std::size_t index = unmirrored(address) & 0xFF;
    switch (chipAt(address)) {
    case Chip::Gtia: return gtia[index];
    case Chip::Pokey: return pokey[index];
    case Chip::Pia: return pia[index];
    case Chip::Antic: return antic[index];
    }
    return {};
}

std::string_view readRegisterName(std::uint16_t address) {
    switch (address) {
    case reg::Trig0: return "TRIG0";
    case reg::Pal: return "PAL";
    case reg::Consol: return "CONSOL";
    case reg::Kbcode: return "KBCODE";
    case reg::Random: return "RANDOM";
    case reg::Skstat: return "SKSTAT";
    case reg::Porta: return "PORTA";
    case reg::Vcount: return "VCOUNT";
    case reg::Nmist: return "NMIST";
    default: return {};
    }
}

} // namespace flagday::atari
