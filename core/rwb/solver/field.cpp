#include "core/rwb/solver/field.h"

#include "core/rwb/solver/walk.h"

#include <cmath>
#include <numbers>

namespace flagday::rwb {
namespace {

/// The potential at each offset from a unit charge on a torus, as a sum of cosine waves.
Grid<double> torusPotentials(Size torus) {
    const auto cosines = [](int period) {
        std::vector<double> table;
        table.reserve(period);
        for (int angle = 0; angle < period; ++angle) {
            table.push_back(std::cos(2 * std::numbers::pi * angle / period));
        }
        return table;
    };
    const std::vector<double> across = cosines(torus.width);
    const std::vector<double> down = cosines(torus.height);

    Grid<double> summedDown(torus);
    for (const Cell wave : CellsOf(torus)) {
        const double stiffness = 4 - 2 * across[wave.x] - 2 * down[wave.y];
        const double amplitude = wave == Cell{} ? 0 : 1 / (stiffness * torus.area());
        for (int y = 0; y < torus.height; ++y) {
            summedDown[{wave.x, y}] += amplitude * down[wave.y * y % torus.height];
        }
    }
    Grid<double> potentials(torus);
    for (const Cell offset : CellsOf(torus)) {
        for (int wave = 0; wave < torus.width; ++wave) {
            potentials[offset] +=
                summedDown[{wave, offset.y}] * across[wave * offset.x % torus.width];
        }
    }
    return potentials;
}

/// No charge leaves the board, which is as if its edges were mirrors.
double mirroredPotential(const Grid<double>& torus, Cell charge, Cell at) {
    const int x = std::abs(charge.x - at.x);
    const int y = std::abs(charge.y - at.y);
    const int mirrorX = charge.x + at.x + 1;
    const int mirrorY = charge.y + at.y + 1;
    return torus[{x, y}] + torus[{mirrorX, y}] + torus[{x, mirrorY}] + torus[{mirrorX, mirrorY}];
}

} // namespace

UnitFields::UnitFields(Size size)
    : blocksPerField_(size.area() / fieldBlockLength + 1), blocks_(blocksPerField_ * size.area()) {
    const Grid<double> torus = torusPotentials({2 * size.width, 2 * size.height});
    for (const Cell charge : CellsOf(size)) {
        std::size_t entry = size.indexOf(charge) * blocksPerField_ * fieldBlockLength;
        for (const Cell at : CellsOf(size)) {
            const auto potential = std::lround(energyScale * mirroredPotential(torus, charge, at));
            blocks_[entry / fieldBlockLength][entry % fieldBlockLength] = static_cast<std::int16_t>(
                2 * potential * signOf(charge) * signOf(at) + (at == charge ? 1 : 0));
            ++entry;
        }
    }
}

void UnitFields::toggle(Field field, std::size_t square, int change,
                        std::span<FieldBlock> result) const {
    const Field unit = of(square);
    for (std::size_t block = 0; block < blocksPerField_; ++block) {
        // Copies, so that the compiler need not fear an overlap.
        FieldBlock sum = field[block];
        const FieldBlock term = unit[block];
        for (std::size_t entry = 0; entry < fieldBlockLength; ++entry) {
            sum[entry] = static_cast<std::int16_t>(sum[entry] + change * term[entry]);
        }
        result[block] = sum;
    }
}

} // namespace flagday::rwb
