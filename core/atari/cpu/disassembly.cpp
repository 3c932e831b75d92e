#include "core/atari/cpu/disassembly.h"

#include "core/atari/cpu/opcodes.h"
#include "core/atari/ram.h"
#include "core/atari/registers.h"

namespace flagday::atari {
namespace {

/// In the order of Operation.
constexpr std::string_view mnemonics = "??? ADC AND BIT CMP CPX CPY EOR LDA LDX LDY ORA SBC "
                                       "STA STX STY ASL DEC INC LSR ROL ROR "
                                       "CLC CLD CLI CLV SEC SED SEI DEX DEY INX INY NOP "
                                       "TAX TAY TSX TXA TXS TYA BCC BCS BEQ BMI BNE BPL BVC BVS "
                                       "PHA PHP PLA PLP BRK JMP JMP JSR RTI RTS ";
static_assert(mnemonics.size() == 4 * (static_cast<std::size_t>(Operation::Rts) + 1));

std::string hexOf(unsigned value, int digits) {
    std::string text = "$";
    for (int digit = digits - 1; digit >= 0; --digit) {
        text += std::string_view("0123456789ABCDEF")[value >> 4 * digit & 15];
    }
    return text;
}

std::string placeOf(std::uint16_t address, Operation operation) {
    const std::string_view name = isAmong(operation, Operation::Adc, Operation::Sbc)
                                      ? readRegisterName(address)
                                      : registerName(address);
    return name.empty() ? hexOf(address, 4) : std::string(name);
}

std::string operandOf(Instruction instruction, std::uint16_t address, std::uint8_t low,
                      std::uint8_t high) {
    using enum Addressing;
    using enum Operation;
    const Operation operation = instruction.operation;
    switch (instruction.addressing) {
    case Accumulator: return "A";
    case Immediate: return '#' + hexOf(low, 2);
    case ZeroPage: return hexOf(low, 2);
    case ZeroPageX: return hexOf(low, 2) + ",X";
    case ZeroPageY: return hexOf(low, 2) + ",Y";
    case Absolute: return placeOf(word(low, high), operation);
    case AbsoluteX: return placeOf(word(low, high), operation) + ",X";
    case AbsoluteY: return placeOf(word(low, high), operation) + ",Y";
    case IndirectX: return '(' + hexOf(low, 2) + ",X)";
    case IndirectY: return '(' + hexOf(low, 2) + "),Y";
    case Fixed: break;
    }
    if (isAmong(operation, Bcc, Bvs)) {
        return hexOf(address + 2 + static_cast<std::int8_t>(low), 4);
    }
    if (operation == JmpIndirect) {
        return '(' + hexOf(word(low, high), 4) + ')';
    }
    return operation == Jmp || operation == Jsr ? hexOf(word(low, high), 4) : std::string();
}

} // namespace

std::string disassemble(std::uint16_t address, std::array<std::uint8_t, 3> bytes) {
    const Instruction instruction = instructionSet[bytes[0]];
    const std::string name(mnemonics.substr(4 * static_cast<int>(instruction.operation), 3));
    const std::string operand = operandOf(instruction, address, bytes[1], bytes[2]);
    return operand.empty() ? name : name + ' ' + operand;
}

} // namespace flagday::atari
