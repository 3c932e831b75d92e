#include "ui/games/lesson.h"

namespace flagday::ui {

const Lesson::Step* Lesson::stepFor(const Picture& picture) const {
    const auto isToDo = [&](const Step& step) {
        const auto& move = step.marks.move;
        return !move || (picture.tiles.contains(move->cell) &&
                         (move->kind == MoveKind::Flag ? picture.tiles[move->cell] != Tile::Flag
                                                       : !isOpen(picture.tiles[move->cell])));
    };
    const auto step = std::ranges::find_if(steps, isToDo);
    return step == steps.end() || picture.header.status != Status::Playing ? nullptr : &*step;
}

} // namespace flagday::ui
