#include "core/atari/tracer.h"

#include "core/atari/cpu/opcodes.h"

#include <utility>

namespace flagday::atari {

void Tracer::beginLine(const Antic& antic, const Gtia& gtia) {
    current_ = {.atStart = {gtia.colours(), antic.source().chbase, gtia.objects()}};
    if (const Antic::Row& row = antic.row(); antic.inPicture() && row.address) {
        current_.row = {row.instruction, *row.address, antic.source().rowCounter};
    }
}

void Tracer::noteNmi(std::uint8_t bit) {
    dliIsDue_ = bit == Antic::dliBit;
    (dliIsDue_ ? current_.dli : current_.vbi) = true;
}

void Tracer::enterNmi() {
    // A handler that never returns is followed no further than the vertical blank.
    handlers_ = dliIsDue_ ? handlers_ + 1 : 0;
    justEntered_ = true;
}

void Tracer::noteStep(std::uint16_t address, int cycle, const Ram& ram) {
    CpuStep step{.address = address,
                 .lastCycle = cycle,
                 .inDli = handlers_ > 0,
                 .isEntry = std::exchange(justEntered_, false)};
    for (std::uint8_t& byte : step.bytes) {
        byte = ram[address++];
    }
    // An instruction that writes does so on its last cycle.
    if (!current_.writes.empty() && current_.writes.back().cycle == cycle) {
        step.write = current_.writes.back();
    }
    handlers_ -= step.inDli && instructionSet[step.bytes[0]].operation == Operation::Rti ? 1 : 0;
    current_.steps.push_back(step);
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
