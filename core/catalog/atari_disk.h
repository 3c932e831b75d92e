#pragma once

#include "core/catalog/atari_program.h"
#include "core/screen/disk.h"

namespace flagday::catalog {

/// A board that is not on the disk.
struct LeftOut {
    /// Its place in its pack, from 1.
    int number;
    std::string title;
    /// If not, the disk was full.
    std::optional<ExportError> tooLarge;
};

/// Adds those of the boards that fit, in order, and returns the others.
std::vector<LeftOut> addPack(screen::Disk& disk, screen::Credits pack,
                             std::span<const Puzzle> puzzles);

} // namespace flagday::catalog
