#include "core/sweeper/picture.h"

#include "core/sweeper/controls.h"

namespace flagday::sweeper {
namespace {

Tile tileAt(const State& state, Cell cell) {
    if (state.isHole(cell)) {
        return Tile::Hole;
    }
    const Cover cover = state.covers[cell];
    const bool mine = state.board.ground[cell] == Ground::Mine;
    if (cover == Cover::Open) {
        return mine ? Tile::Exploded : static_cast<Tile>(state.numbers[cell]);
    }
    const bool lost = state.outcome == Outcome::Lost;
    const bool modern = state.rules != RuleSet::Atari;
    if (mine && lost && !(modern && isFlag(cover))) {
        return Tile::Mine;
    }
    if (isFlag(cover) || state.outcome == Outcome::Won) {
        return lost && modern && !mine ? Tile::WrongFlag : Tile::Flag;
    }
    return cover == Cover::Question ? Tile::Question : Tile::Covered;
}

/// How many cells round one have a cover that passes a test.
int countRound(const State& state, Cell cell, bool (*test)(Cover)) {
    return static_cast<int>(std::ranges::count_if(
        state.covers.around(cell), [&](Cell other) { return test(state.covers[other]); }));
}

TileNote noteAt(const State& state, Cell cell) {
    switch (state.covers[cell]) {
    case Cover::MaybeMine: return TileNote::MaybeMine;
    case Cover::MaybeSafe: return TileNote::MaybeSafe;
    case Cover::Slipped: return TileNote::Slipped;
    case Cover::Open: break;
    default: return TileNote::None;
    }
    const int number = state.isHole(cell) ? 0 : state.numbers[cell];
    if (number == 0) {
        return TileNote::None;
    }
    const int fewest = countRound(
        state, cell, [](Cover cover) { return isFlag(cover) || cover == Cover::MaybeMine; });
    const int most = countRound(
        state, cell, [](Cover cover) { return cover != Cover::Open && cover != Cover::MaybeSafe; });
    if (number < fewest || number > most) {
        return TileNote::Broken;
    }
    return countRound(state, cell, isDiggable) == 0 ? TileNote::Finished : TileNote::None;
}

void addNotes(Picture& picture, const State& state) {
    picture.notes = Grid<TileNote>(state.covers.size());
    for (const Cell cell : state.covers.cells()) {
        picture.notes[cell] = noteAt(state, cell);
    }
    const Cell cursor = picture.cursor;
    if (picture.tiles.contains(cursor) && isOpen(picture.tiles[cursor]) &&
        state.numbers[cursor] > 0 && picture.notes[cursor] != TileNote::Finished) {
        picture.stillNeeded = state.numbers[cursor] - countRound(state, cursor, isFlag);
    }
}

void showGrip(Picture& picture, const State& state, const InputState& inputState) {
    const auto press = [&](Cell cell) {
        if (state.covers[cell] == Cover::Plain) {
            picture.tiles[cell] = Tile::Pressed;
        }
    };
    if (inputState.button == InputState::ButtonState::Loose || state.isHole(inputState.cursor) ||
        inputState.pencilling) {
        return;
    }
    picture.header.face = Face::Pressed;
    const bool onNumber = state.covers[inputState.cursor] == Cover::Open;
    if (inputState.button == InputState::ButtonState::Holding) {
        picture.pointer = onNumber ? Pointer::Arrow : heldMarker(inputState);
        return;
    }
    if (inputState.button == InputState::ButtonState::Aiming) {
        press(inputState.cursor);
    }
    if (state.rules != RuleSet::Atari &&
        ((onNumber && inputState.numberChords) ||
         inputState.button == InputState::ButtonState::AimingAround)) {
        std::ranges::for_each(state.covers.around(inputState.cursor), press);
    }
}

} // namespace

Picture pictureOf(const State& state, const InputState& inputState) {
    Picture picture{GameId::Sweeper, Grid<Tile>(state.covers.size()), inputState.cursor,
                    Pointer::Arrow, Header{.counter = state.safeLeft, .slips = state.slips}};
    for (const Cell cell : state.covers.cells()) {
        picture.tiles[cell] = tileAt(state, cell);
    }
    if (state.rules != RuleSet::Atari) {
        const int flags = state.outcome == Outcome::Won
                              ? state.mines
                              : static_cast<int>(std::ranges::count_if(state.covers, isFlag));
        picture.header.flagsLeft = state.mines - flags;
    }
    if (state.outcome != Outcome::Open) {
        const bool won = state.outcome == Outcome::Won;
        picture.header.status = won ? Status::Won : Status::Lost;
        picture.header.face = won ? Face::Won : Face::Dead;
        return picture;
    }
    if (const auto start = state.markedStart(); start && state.covers[*start] == Cover::Plain) {
        picture.tiles[*start] = Tile::Start;
    }
    if (state.rules == RuleSet::Puzzle) {
        addNotes(picture, state);
    }
    showGrip(picture, state, inputState);
    return picture;
}

std::optional<Cell> nextUnfinishedNumber(const Picture& picture) {
    const Grid<Tile>& tiles = picture.tiles;
    const Size size = tiles.size();
    const auto undecided = [&](Cell cell) {
        return isCovered(tiles[cell]) && tiles[cell] != Tile::Flag;
    };
    for (int ahead = 1; ahead <= size.area(); ++ahead) {
        const Cell cell = size.cellAt((size.indexOf(picture.cursor) + ahead) % size.area());
        if (isOpen(tiles[cell]) && std::ranges::any_of(tiles.around(cell), undecided)) {
            return cell;
        }
    }
    return std::nullopt;
}

} // namespace flagday::sweeper
