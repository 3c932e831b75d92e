#include "core/screen/program.h"

#include "6502/binaries.h"

namespace flagday::screen {

std::span<const std::uint8_t> programOf(GameId game) {
    switch (game) {
    case GameId::Rwb: return binary::rwb;
    case GameId::Sweeper: return binary::sweeper;
    }
    return {};
}

} // namespace flagday::screen
