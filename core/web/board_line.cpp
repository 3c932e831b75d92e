#include "core/web/board_line.h"

#include "core/catalog/drafts.h"
#include "core/catalog/games.h"

namespace flagday::web {

std::string lineOf(const catalog::Board& board) {
    const edit::Draft draft = catalog::draftOf({board});
    const Cell start = draft.start.value_or(Cell{-1, -1});
    std::string line = catalog::infoOf(catalog::gameOf(board)).key;
    for (const int number :
         {draft.size().width, draft.size().height, start.x, start.y, draft.onlyShownFlip ? 1 : 0}) {
        line += ' ' + std::to_string(number);
    }
    line += ' ';
    for (const edit::Spot spot : draft.spots) {
        line += static_cast<char>((spot.shown ? 'A' : 'a') + static_cast<int>(spot.ink));
    }
    return line;
}

std::optional<catalog::Board> takeBoard(Request& request) {
    const auto game = catalog::gameNamed(request.word());
    const Size size{request.number(), request.number()};
    const auto start = request.cell();
    const bool onlyShownFlip = request.flag();
    const std::string_view spots = request.word();
    if (!game || !catalog::allowsSize(*game, size) || std::ssize(spots) != size.area()) {
        return std::nullopt;
    }
    edit::Draft draft{Grid<edit::Spot>(size), start, onlyShownFlip};
    std::ranges::transform(spots, draft.spots.begin(), [](char letter) {
        const bool shown = letter < 'a';
        return edit::Spot{static_cast<edit::Ink>(letter - (shown ? 'A' : 'a')), shown};
    });
    auto puzzle = catalog::puzzleOf(*game, draft);
    return puzzle ? std::optional(std::move(puzzle->board)) : std::nullopt;
}

} // namespace flagday::web
