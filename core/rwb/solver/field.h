#pragma once

#include "core/base/cell.h"

#include <span>
#include <vector>

namespace flagday::rwb {

/// Wrong squares behave like electric charges, positive on even squares and negative on odd ones:
/// steps move them about, and they vanish only in opposite pairs. The energy of their field is
/// therefore a good measure of the work left, and one step changes it by a single look-up.
///
/// A field holds an entry for each square in reading order, and a spare one that stays 0 and stands
/// for every place off the board. An entry is twice the square's potential, plus 1 if it is wrong.
/// Entries come in blocks of a fixed length, which compilers turn into vector instructions.
inline constexpr std::size_t fieldBlockLength = 16;
using FieldBlock = std::array<std::int16_t, fieldBlockLength>;
using Field = std::span<const FieldBlock>;

/// Potentials and energies are whole numbers of this fraction.
inline constexpr int energyScale = 128;

inline int entryAt(Field field, std::size_t square) {
    return field[square / fieldBlockLength][square % fieldBlockLength];
}
inline int potentialAt(Field field, std::size_t square) {
    return entryAt(field, square) >> 1;
}
inline int wrongAt(Field field, std::size_t square) {
    return entryAt(field, square) & 1;
}

/// The field of a lone wrong square, for each square of a board. Fields are sums of these.
class UnitFields {
public:
    explicit UnitFields(Size size);

    std::size_t blocksPerField() const { return blocksPerField_; }
    Field of(std::size_t square) const {
        return {&blocks_[square * blocksPerField_], blocksPerField_};
    }

    /// Writes `field` to `result` with `square` made wrong (`change` is 1) or right (-1).
    void toggle(Field field, std::size_t square, int change, std::span<FieldBlock> result) const;

private:
    std::size_t blocksPerField_;
    std::vector<FieldBlock> blocks_;
};

} // namespace flagday::rwb
