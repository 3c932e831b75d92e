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

std::vector<std::uint8_t> guardedXex(std::span<const atari::Segment> segments, int lastPage) {
    auto all = *atari::parseXex(binary::guard);
    all.front().bytes[symbol::guardedPage - all.front().address] = lastPage;
    all.push_back({atari::initVector, {symbol::guardEntry & 0xFF, symbol::guardEntry >> 8}});
    all.insert(all.end(), segments.begin(), segments.end());
    return atari::writeXex(all);
}

} // namespace flagday::screen
