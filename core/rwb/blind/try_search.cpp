#include "core/rwb/blind/try_search.h"

namespace flagday::rwb {

float chanceOfRed(Cell cell, Marks marks) {
    // The white squares must add a number of ones that allows a win: see `isWinnable`. Each such
    // number is weighed by its colourings, as a multiple of the first one's.
    const int least = std::max((marks.others - 1) / 2 - marks.ones, 0);
    const int most = std::min(marks.others / 2 + 1 - marks.ones, marks.free);
    double weight = 1;
    double weights = 0;
    double ones = 0;
    for (int added = least; added <= most; ++added) {
        weights += weight;
        ones += weight * added;
        weight *= static_cast<double>(marks.free - added) / (added + 1);
    }
    const double one = ones / (weights * marks.free);
    return static_cast<float>(markOf(cell, Colour::Red) == 1 ? one : 1 - one);
}

} // namespace flagday::rwb
