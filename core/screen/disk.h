#pragma once

#include "core/screen/export.h"

namespace flagday::screen {

/// Both whole games behind a menu, with packs of boards.
class Disk {
public:
    /// The boards that follow are of this pack. One that gets none is left out.
    void beginPack(Credits credits);
    /// False if the Atari's memory has no room for it.
    bool add(const AtariBoard& board, Credits credits);

    Bytes xex() const;
    /// A single-density disk image that boots with no DOS.
    Bytes atr() const;

private:
    std::size_t append(Bytes record);

    /// As 6502/packs.inc reads them.
    Bytes packs_{0};
    /// The latest pack's record, until it has a board, and after that its place in `packs_`.
    Bytes waitingPack_;
    std::size_t packAt_ = 0;
};

} // namespace flagday::screen
