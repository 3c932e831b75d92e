#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <utility>

namespace flagday::atari {

// clang-format off
/// Each line is a family whose members use the bus in the same way.
enum class Operation : std::uint8_t {
    Undocumented,
    Adc, And, Bit, Cmp, Cpx, Cpy, Eor, Lda, Ldx, Ldy, Ora, Sbc,
    Sta, Stx, Sty,
    Asl, Dec, Inc, Lsr, Rol, Ror,
    Clc, Cld, Cli, Clv, Sec, Sed, Sei, Dex, Dey, Inx, Iny, Nop, Tax, Tay, Tsx, Txa, Txs, Tya,
    Bcc, Bcs, Beq, Bmi, Bne, Bpl, Bvc, Bvs,
    Pha, Php, Pla, Plp,
    Brk, Jmp, JmpIndirect, Jsr, Rti, Rts,
};
// clang-format on

constexpr bool isAmong(Operation operation, Operation first, Operation last) {
    return first <= operation && operation <= last;
}

enum class Addressing : std::uint8_t {
    Accumulator,
    Immediate,
    ZeroPage,
    ZeroPageX,
    ZeroPageY,
    Absolute,
    AbsoluteX,
    AbsoluteY,
    IndirectX,
    IndirectY,
    /// The operation has one form only.
    Fixed,
};

struct Instruction {
    Operation operation = Operation::Undocumented;
    Addressing addressing = Addressing::Fixed;
};

/// What each opcode means.
inline constexpr std::array<Instruction, 256> instructionSet = [] {
    using enum Operation;
    constexpr int none = -1;
    using OpcodeByAddressing = std::array<int, static_cast<std::size_t>(Addressing::Fixed)>;
    const std::initializer_list<std::pair<Operation, OpcodeByAddressing>> addressed{
        //     A     #     zp    zp,X  zp,Y  abs   abs,X abs,Y (,X)  (),Y
        {Adc, {none, 0x69, 0x65, 0x75, none, 0x6D, 0x7D, 0x79, 0x61, 0x71}},
        {And, {none, 0x29, 0x25, 0x35, none, 0x2D, 0x3D, 0x39, 0x21, 0x31}},
        {Bit, {none, none, 0x24, none, none, 0x2C, none, none, none, none}},
        {Cmp, {none, 0xC9, 0xC5, 0xD5, none, 0xCD, 0xDD, 0xD9, 0xC1, 0xD1}},
        {Cpx, {none, 0xE0, 0xE4, none, none, 0xEC, none, none, none, none}},
        {Cpy, {none, 0xC0, 0xC4, none, none, 0xCC, none, none, none, none}},
        {Eor, {none, 0x49, 0x45, 0x55, none, 0x4D, 0x5D, 0x59, 0x41, 0x51}},
        {Lda, {none, 0xA9, 0xA5, 0xB5, none, 0xAD, 0xBD, 0xB9, 0xA1, 0xB1}},
        {Ldx, {none, 0xA2, 0xA6, none, 0xB6, 0xAE, none, 0xBE, none, none}},
        {Ldy, {none, 0xA0, 0xA4, 0xB4, none, 0xAC, 0xBC, none, none, none}},
        {Ora, {none, 0x09, 0x05, 0x15, none, 0x0D, 0x1D, 0x19, 0x01, 0x11}},
        {Sbc, {none, 0xE9, 0xE5, 0xF5, none, 0xED, 0xFD, 0xF9, 0xE1, 0xF1}},
        {Sta, {none, none, 0x85, 0x95, none, 0x8D, 0x9D, 0x99, 0x81, 0x91}},
        {Stx, {none, none, 0x86, none, 0x96, 0x8E, none, none, none, none}},
        {Sty, {none, none, 0x84, 0x94, none, 0x8C, none, none, none, none}},
        {Asl, {0x0A, none, 0x06, 0x16, none, 0x0E, 0x1E, none, none, none}},
        {Dec, {none, none, 0xC6, 0xD6, none, 0xCE, 0xDE, none, none, none}},
        {Inc, {none, none, 0xE6, 0xF6, none, 0xEE, 0xFE, none, none, none}},
        {Lsr, {0x4A, none, 0x46, 0x56, none, 0x4E, 0x5E, none, none, none}},
        {Rol, {0x2A, none, 0x26, 0x36, none, 0x2E, 0x3E, none, none, none}},
        {Ror, {0x6A, none, 0x66, 0x76, none, 0x6E, 0x7E, none, none, none}},
    };
    const std::initializer_list<std::pair<Operation, int>> fixed{
        {Clc, 0x18}, {Cld, 0xD8}, {Cli, 0x58},         {Clv, 0xB8}, {Sec, 0x38}, {Sed, 0xF8},
        {Sei, 0x78}, {Dex, 0xCA}, {Dey, 0x88},         {Inx, 0xE8}, {Iny, 0xC8}, {Nop, 0xEA},
        {Tax, 0xAA}, {Tay, 0xA8}, {Tsx, 0xBA},         {Txa, 0x8A}, {Txs, 0x9A}, {Tya, 0x98},
        {Bcc, 0x90}, {Bcs, 0xB0}, {Beq, 0xF0},         {Bmi, 0x30}, {Bne, 0xD0}, {Bpl, 0x10},
        {Bvc, 0x50}, {Bvs, 0x70}, {Pha, 0x48},         {Php, 0x08}, {Pla, 0x68}, {Plp, 0x28},
        {Brk, 0x00}, {Jmp, 0x4C}, {JmpIndirect, 0x6C}, {Jsr, 0x20}, {Rti, 0x40}, {Rts, 0x60}};

    std::array<Instruction, 256> set;
    set.fill({});
    for (const auto& [operation, opcodes] : addressed) {
        for (std::size_t column = 0; column < opcodes.size(); ++column) {
            if (opcodes[column] != none) {
                set[opcodes[column]] = {operation, static_cast<Addressing>(column)};
            }
        }
    }
    for (const auto& [operation, opcode] : fixed) {
        set[opcode] = {operation, Addressing::Fixed};
    }
    return set;
}();

} // namespace flagday::atari
