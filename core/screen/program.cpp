#include "core/screen/program.h"

#include "6502/binaries.h"
#include "6502/symbols.h"

namespace flagday::screen {

Program programOf(GameId game) {
    switch (game) {
    case GameId::Rwb:
        return {binary::rwb, symbol::tilePages, Tile::White, Tile::Blue, Tile::White, false};
    case GameId::Sweeper:
        return {binary::sweeper, UINT8_MAX, Tile::Open0, Tile::Hole, Tile::Covered, true};
    }
    return {};
}

} // namespace flagday::screen
