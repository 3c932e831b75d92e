#include "core/play/moves_in_force.h"

namespace flagday {

std::vector<int> indexesInForce(std::span<const TimedMove> moves) {
    std::vector<int> made;
    std::size_t movesInForce = 0;
    for (int index = 0; index < std::ssize(moves); ++index) {
        if (const MoveKind kind = moves[index].move.kind; kind == MoveKind::Undo) {
            movesInForce -= movesInForce > 0 ? 1 : 0;
        } else if (kind == MoveKind::Redo) {
            movesInForce += movesInForce < made.size() ? 1 : 0;
        } else {
            made.resize(movesInForce++);
            made.push_back(index);
        }
    }
    made.resize(movesInForce);
    return made;
}

} // namespace flagday
