#include "core/atari/cpu/cpu.h"

namespace flagday::atari {

std::uint8_t Cpu::status() const {
    constexpr int alwaysSet = 0x20;
    return negative << 7 | overflow << 6 | alwaysSet | decimal << 3 | irqDisabled << 2 | zero << 1 |
           int{carry};
}

void Cpu::setStatus(std::uint8_t bits) {
    negative = (bits & 0x80) != 0;
    overflow = (bits & 0x40) != 0;
    decimal = (bits & 0x08) != 0;
    irqDisabled = (bits & 0x04) != 0;
    zero = (bits & 0x02) != 0;
    carry = (bits & 0x01) != 0;
}

void Cpu::testBits(std::uint8_t operand) {
    zero = (a & operand) == 0;
    negative = (operand & 0x80) != 0;
    overflow = (operand & 0x40) != 0;
}

void Cpu::addBinary(std::uint8_t operand) {
    const int sum = a + operand + carry;
    overflow = ((a ^ sum) & (operand ^ sum) & 0x80) != 0;
    carry = sum > 0xFF;
    a = flagged(sum);
}

void Cpu::add(std::uint8_t operand) {
    if (!decimal) {
        addBinary(operand);
        return;
    }
    // The NMOS chip takes Z from the binary sum, and N and V from before the tens are adjusted.
    zero = ((a + operand + carry) & 0xFF) == 0;
    int units = (a & 0x0F) + (operand & 0x0F) + carry;
    if (units > 9) {
        units = ((units + 6) & 0x0F) + 0x10;
    }
    const int sum = (a & 0xF0) + (operand & 0xF0) + units;
    negative = (sum & 0x80) != 0;
    overflow = ((a ^ sum) & (operand ^ sum) & 0x80) != 0;
    carry = sum >= 0xA0;
    a = carry ? sum + 0x60 : sum;
}

void Cpu::subtract(std::uint8_t operand) {
    int units = (a & 0x0F) - (operand & 0x0F) - !carry;
    const int tens = (a & 0xF0) - (operand & 0xF0);
    // The flags are the binary ones in decimal mode too.
    addBinary(~operand);
    if (decimal) {
        if (units < 0) {
            units = ((units - 6) & 0x0F) - 0x10;
        }
        const int difference = tens + units;
        a = difference < 0 ? difference - 0x60 : difference;
    }
}

} // namespace flagday::atari
