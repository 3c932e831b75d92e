#pragma once

#include "core/catalog/review.h"
#include "core/play/picture.h"

#include <QString>

namespace flagday::ui {

/// A moment of a replay, for those who do not see it. Each remark follows the move that it is
/// about, which is named with its cell.
struct SpokenSteps {
    std::span<const TimedMove> moves;
    std::span<const catalog::Remark> remarks;
    /// How many moves have been played, and the board after them.
    int played;
    const Picture& picture;

    /// The move that was just played and what came of it, and then the next if it has a remark.
    QString afterStep() const;
    /// Only the move that comes next.
    QString beforeStep() const;
};

} // namespace flagday::ui
