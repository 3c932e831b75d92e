#include "core/formats/checks.h"
#include "core/formats/game_syntax.h"

namespace flagday::formats {

namespace {

Read<catalog::Board> sweeperBoardOf(const Grid<QChar>& symbols, std::optional<Cell> start) {
    const bool binary = std::ranges::all_of(
        symbols, [](QChar one) { return one.isNull() || QStringView(u"01@").contains(one); });
    const QStringView mineSymbols = binary ? u"1" : u"*X";
    sweeper::Board board{Grid<sweeper::Ground>(symbols.size()), start};
    std::ranges::transform(symbols, board.ground.begin(), [&](QChar symbol) {
        return mineSymbols.contains(symbol) ? sweeper::Ground::Mine : sweeper::Ground::Safe;
    });
    return checked(std::move(board));
}

Read<catalog::Board> unpackSweeper(int /*flags*/, Size size, std::optional<Cell> start,
                                   ByteReader& bitmaps) {
    return checked({groundOf(bitmaps.bitmap(size), size), start});
}

} // namespace

GameSyntax sweeperSyntax() {
    return {u"@*X.0123456789", true, sweeperBoardOf, unpackSweeper};
}

Grid<QChar> symbolsOf(const sweeper::Board& board) {
    return board.ground.converted(
        [](sweeper::Ground one) { return QChar(one == sweeper::Ground::Mine ? '*' : '.'); });
}

PackedBoard packed(const sweeper::Board& board) {
    return {IsSweeper, regroup(mineBits(board), 1, byteBits)};
}

TextExtras textExtrasOf(const sweeper::Board& /*board*/) {
    return {};
}

void applyKeys(Keys& keys, sweeper::Board& /*board*/) {
    for (const char* key : {"flip", "shown"}) {
        if (keys.has(key)) {
            keys.refuseValue(key);
        }
    }
}

bool showCells(const Grid<std::uint8_t>& /*shown*/, sweeper::Board& /*board*/) {
    return false;
}

} // namespace flagday::formats
