#pragma once

#include "core/base/random.h"
#include "core/edit/tools.h"

/// Changes to a whole draft. The start travels with its cell, and is dropped if that is cut off.
namespace flagday::edit {

Draft flippedLeftRight(const Draft& draft);
Draft flippedTopBottom(const Draft& draft);
Draft rotatedRight(const Draft& draft);
Draft rotatedLeft(const Draft& draft);

/// What leaves by one edge comes back by the other.
Draft shifted(const Draft& draft, int right, int down);

/// The part of a draft that stays where it is, along each side.
struct Anchor {
    enum class Place : std::uint8_t { First, Middle, Last };

    Place across = Place::First;
    Place down = Place::First;
};
/// New cells are blank.
Draft resized(const Draft& draft, Size size, Anchor anchor = {});

/// Swaps blank and filled. A clue is filled too, and holes stay.
Draft inverted(Draft draft);

/// Blank but for `percent` of the cells, or the few more that the symmetry needs. It spares the
/// start, the holes and the clues.
Draft randomlyFilled(Draft draft, int percent, Symmetry symmetry, Random& random);

/// A part of a draft, as a draft of its own.
Draft cropped(const Draft& draft, Area area);

/// Makes the area blank and hidden, and takes the start out of it.
Draft cleared(Draft draft, Area area);

/// Lays a piece over a draft, with its start if it has one. What overhangs is cut off.
Draft overlaid(Draft draft, const Draft& piece, Cell corner);

} // namespace flagday::edit
