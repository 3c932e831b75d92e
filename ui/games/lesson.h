#pragma once

#include "core/catalog/hint_solver.h"

#include <QString>

namespace flagday::ui {

/// What a lesson points at besides its note. None of it counts as a hint.
struct Lesson {
    /// It is shown until its move is made. One with no move stays.
    struct Step {
        /// If it is empty, the note is shown.
        QString text;
        catalog::Tip marks;
    };

    /// When the hints come by themselves.
    enum class Guide : std::uint8_t { Never, Always, OnceAllIsShown };

    std::vector<Step> steps;
    Guide guide = Guide::Never;
    bool chequered = false;
    /// It is for someone who has never played: it frames the neighbours of each number that it
    /// points at, and offers no pencil.
    bool basic = false;
    /// The cells that a hint is to explain, if not just any.
    std::vector<Cell> asked;

    /// The first whose move is still to be made. Null if there is none, or the board is not in
    /// play.
    const Step* stepFor(const Picture& picture) const;
};

} // namespace flagday::ui
