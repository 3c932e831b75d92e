#include "core/catalog/verdict.h"
#include "tests/fuzz/fuzz.h"

namespace flagday::formats {

/// Whatever is proposed for any small drawing must be fair. The bytes are a width, a start and
/// inks.
void fuzzCompose(const QByteArray& bytes) {
    constexpr int longestSide = 7;
    const auto at = [&](int index) { return static_cast<std::uint8_t>(bytes[index]); };
    const int width = bytes.isEmpty() ? 2 : 2 + at(0) % (longestSide - 1);
    const Size size{width, std::min(static_cast<int>(bytes.size() - 2) / width, longestSide)};
    if (size.height < 2) {
        return;
    }
    edit::Draft draft{Grid<edit::Spot>(size)};
    draft.start = at(1) < size.area() ? std::optional(size.cellAt(at(1))) : std::nullopt;
    for (const Cell cell : CellsOf(size)) {
        draft.spots[cell].ink = static_cast<edit::Ink>(at(2 + size.indexOf(cell)) % 4);
    }
    constexpr GameId game = GameId::Sweeper;
    for (const auto& proposal :
         {catalog::makeFair(game, draft, {}, static_cast<catalog::Remedy>(at(0) / 8 % 3)),
          catalog::fewestClues(game, draft, std::nullopt),
          catalog::fewestClues(game, draft, static_cast<catalog::Grade>(at(0) / 64))}) {
        require(!proposal || judge(game, proposal->draft, catalog::Effort::Thorough).fairness() ==
                                 catalog::Fairness::Fair);
    }
}

} // namespace flagday::formats

FLAGDAY_FUZZER(flagday::formats::fuzzCompose)
