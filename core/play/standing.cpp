#include "core/play/standing.h"

namespace flagday {

std::vector<int> indexesInForce(std::span<const TimedMove> moves) {
    std::vector<int> made;
    std::size_t standing = 0;
    for (int index = 0; index < std::ssize(moves); ++index) {
        if (const MoveKind kind = moves[index].move.kind; kind == MoveKind::Undo) {
            standing -= standing > 0 ? 1 : 0;
        } else if (kind == MoveKind::Redo) {
            standing += standing < made.size() ? 1 : 0;
        } else {
            made.resize(standing++);
            made.push_back(index);
        }
    }
    made.resize(standing);
    return made;
}

} // namespace flagday
