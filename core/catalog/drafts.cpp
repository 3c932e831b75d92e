#include "core/catalog/drafts.h"

#include "core/catalog/entries/game_entry.h"

namespace flagday::catalog {

DraftKit kitOf(GameId game) {
    return entryOf(game).draftKit();
}

edit::Draft blankDraft(Size size) {
    return {Grid<edit::Spot>(size), Cell{size.width / 2, size.height / 2}};
}

edit::Draft draftOf(const Puzzle& puzzle) {
    edit::Draft draft = entryOf(gameOf(puzzle.board)).draftOf(puzzle.board);
    draft.title = puzzle.title;
    draft.author = puzzle.author;
    draft.note = puzzle.note;
    return draft;
}

Result<Puzzle, DraftFault> puzzleOf(GameId game, const edit::Draft& draft) {
    if (!allowsSize(game, draft.size())) {
        return DraftFault::BadSize;
    }
    auto board = entryOf(game).boardOf(draft);
    if (!board) {
        return board.error();
    }
    return Puzzle{*std::move(board), draft.title, draft.author, draft.note};
}

Picture pictureOf(GameId game, const edit::Draft& draft, DraftView view) {
    return entryOf(game).pictureOf(draft, view);
}

} // namespace flagday::catalog
