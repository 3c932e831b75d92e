#pragma once

#include "core/atari/cpu/opcodes.h"

#include <cstdint>

namespace flagday::atari {

/// What the machine around the CPU needs to know of the instruction that just ran.
enum class InstructionEnd : std::uint8_t {
    Ordinary,
    /// A branch taken within its page, whose last cycle does not look for interrupts.
    ShortBranch,
    JumpToItself,
    Brk,
    /// Only the opcode was fetched.
    Undocumented,
};

/// The NMOS 6502's registers and arithmetic. Its bus cycles are in execution.h.
/// Left out: undocumented opcodes, the IRQ and reset lines, and an NMI's taking over a BRK.
struct Cpu {
    static constexpr std::uint16_t stackPage = 0x0100;
    static constexpr std::uint16_t nmiVector = 0xFFFA;
    static constexpr std::uint16_t brkVector = 0xFFFE;
    /// Exists only in a pushed status, where it tells BRK and PHP from an interrupt.
    static constexpr std::uint8_t breakFlag = 0x10;

    std::uint16_t pc = 0;
    std::uint8_t a = 0;
    std::uint8_t x = 0;
    std::uint8_t y = 0;
    std::uint8_t s = 0xFF;
    bool carry = false;
    bool zero = false;
    bool irqDisabled = false;
    bool decimal = false;
    bool overflow = false;
    bool negative = false;

    bool operator==(const Cpu&) const = default;

    std::uint8_t status() const;
    void setStatus(std::uint8_t bits);

    /// Sets N and Z from a value on its way to a register or to memory.
    std::uint8_t flagged(std::uint8_t value) {
        zero = value == 0;
        negative = value >= 0x80;
        return value;
    }

    template <Operation Op> void consume(std::uint8_t operand) {
        using enum Operation;
        switch (Op) {
        case Adc: add(operand); break;
        case Sbc: subtract(operand); break;
        case And: a = flagged(a & operand); break;
        case Eor: a = flagged(a ^ operand); break;
        case Ora: a = flagged(a | operand); break;
        case Cmp: compare(a, operand); break;
        case Cpx: compare(x, operand); break;
        case Cpy: compare(y, operand); break;
        case Lda: a = flagged(operand); break;
        case Ldx: x = flagged(operand); break;
        case Ldy: y = flagged(operand); break;
        default: testBits(operand);
        }
    }

    template <Operation Op> std::uint8_t stored() const {
        switch (Op) {
        case Operation::Stx: return x;
        case Operation::Sty: return y;
        default: return a;
        }
    }

    template <Operation Op> std::uint8_t modified(std::uint8_t value) {
        using enum Operation;
        const int carryIn = (Op == Rol || Op == Ror) && carry;
        switch (Op) {
        case Dec: return flagged(value - 1);
        case Inc: return flagged(value + 1);
        case Asl:
        case Rol: carry = value >= 0x80; return flagged(value << 1 | carryIn);
        default: carry = (value & 1) != 0; return flagged(value >> 1 | carryIn << 7);
        }
    }

    template <Operation Op> void changeRegister() {
        using enum Operation;
        switch (Op) {
        case Clc: carry = false; break;
        case Cld: decimal = false; break;
        case Cli: irqDisabled = false; break;
        case Clv: overflow = false; break;
        case Sec: carry = true; break;
        case Sed: decimal = true; break;
        case Sei: irqDisabled = true; break;
        case Dex: x = flagged(x - 1); break;
        case Dey: y = flagged(y - 1); break;
        case Inx: x = flagged(x + 1); break;
        case Iny: y = flagged(y + 1); break;
        case Tax: x = flagged(a); break;
        case Tay: y = flagged(a); break;
        case Tsx: x = flagged(s); break;
        case Txa: a = flagged(x); break;
        case Txs: s = x; break;
        case Tya: a = flagged(y); break;
        default: break;
        }
    }

    template <Operation Op> bool takesBranch() const {
        using enum Operation;
        switch (Op) {
        case Bcc: return !carry;
        case Bcs: return carry;
        case Bne: return !zero;
        case Beq: return zero;
        case Bpl: return !negative;
        case Bmi: return negative;
        case Bvc: return !overflow;
        default: return overflow;
        }
    }

private:
    void compare(std::uint8_t held, std::uint8_t operand) {
        carry = held >= operand;
        flagged(held - operand);
    }

    void testBits(std::uint8_t operand);
    void add(std::uint8_t operand);
    void addBinary(std::uint8_t operand);
    void subtract(std::uint8_t operand);
};

} // namespace flagday::atari
