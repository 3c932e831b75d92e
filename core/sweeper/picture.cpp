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
    const bool modern = state.rules == RuleSet::Modern;
    if (mine && lost && !(modern && cover == Cover::Flag)) {
        return Tile::Mine;
    }
    if (cover == Cover::Flag || state.outcome == Outcome::Won) {
        return lost && modern && !mine ? Tile::WrongFlag : Tile::Flag;
    }
    return cover == Cover::Question ? Tile::Question : Tile::Covered;
}

void showGrip(Picture& picture, const State& state, const InputState& inputState) {
    const auto press = [&](Cell cell) {
        if (state.covers[cell] == Cover::Plain) {
            picture.tiles[cell] = Tile::Pressed;
        }
    };
    if (inputState.button == InputState::ButtonState::Loose || state.isHole(inputState.cursor)) {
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
    if (state.rules == RuleSet::Modern &&
        ((onNumber && inputState.numberChords) ||
         inputState.button == InputState::ButtonState::AimingAround)) {
        std::ranges::for_each(state.covers.around(inputState.cursor), press);
    }
}

} // namespace

Picture pictureOf(const State& state, const InputState& inputState) {
    Picture picture{GameId::Sweeper, Grid<Tile>(state.covers.size()), inputState.cursor,
                    Pointer::Arrow, Header{.counter = state.safeLeft}};
    for (const Cell cell : state.covers.cells()) {
        picture.tiles[cell] = tileAt(state, cell);
    }
    if (state.rules == RuleSet::Modern) {
        const int flags =
            state.outcome == Outcome::Won ? state.mines : state.covers.count(Cover::Flag);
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
