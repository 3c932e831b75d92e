#include "core/atari/tracer.h"

#include <utility>

namespace flagday::atari {

void Tracer::beginLine(const Antic& antic, const ColourRegisters& colours) {
    current_ = {.atStart = {colours, antic.source().chbase}};
    if (const Antic::Row& row = antic.row(); antic.inPicture() && row.address) {
        current_.row = {row.instruction, *row.address, antic.source().rowCounter};
    }
}

void Tracer::noteNmi(std::uint8_t bit) {
    (bit == Antic::dliBit ? current_.dli : current_.vbi) = true;
}

void Tracer::endLine(const Antic& antic, CycleSet halted) {
    const auto mark = [&](CycleSet cycles, CycleUse use) {
        for (; cycles != 0; cycles &= cycles - 1) {
            current_.cycles[firstCycle(cycles)] = use;
        }
    };
    mark(halted, CycleUse::Halted);
    mark(antic.plan().refreshCycles, CycleUse::Refresh);
    mark(antic.missileCycles(), CycleUse::MissileDma);
    mark(antic.playerCycles(), CycleUse::PlayerDma);
    mark(antic.listCycles(), CycleUse::DisplayListDma);
    mark(antic.plan().screenCycles, CycleUse::ScreenDma);
    mark(antic.plan().glyphCycles, CycleUse::GlyphDma);
    lines_[antic.line()] = std::exchange(current_, {});
}

} // namespace flagday::atari
