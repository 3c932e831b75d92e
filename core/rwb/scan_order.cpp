#include "core/rwb/scan_order.h"

namespace flagday::rwb {

std::vector<Choice> scanOrder(const Picture& picture) {
    std::vector<Choice> stops;
    // Clockwise, so that the eye can follow the highlight round the player.
    for (const Direction direction :
         {Direction::Up, Direction::Right, Direction::Down, Direction::Left}) {
        if (const Cell target = moved(picture.cursor, direction); picture.tiles.contains(target)) {
            stops.push_back(
                {.kind = Choice::Kind::Cell, .action = Step{direction}, .cells = {target}});
        }
    }
    stops.push_back(
        {.kind = Choice::Kind::Cell, .action = Act{Verb::Mark}, .cells = {picture.cursor}});
    return stops;
}

} // namespace flagday::rwb
