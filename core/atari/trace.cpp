#include "core/atari/trace.h"

#include "core/atari/registers.h"

namespace flagday::atari {

PictureRegisters LineTrace::registersAt(int cycle) const {
    PictureRegisters registers = atStart;
    for (const RegisterWrite& write : writes) {
        if (write.cycle > cycle) {
            break;
        }
        if (write.address == reg::Chbase) {
            registers.chbase = write.value;
        } else if (write.address < reg::Colpm0) {
            registers.objects.set(write.address, write.value);
        } else if (write.address <= reg::Colbk) {
            registers.colours[write.address - reg::Colpm0] = write.value & 0xFE;
        }
    }
    return registers;
}

} // namespace flagday::atari
