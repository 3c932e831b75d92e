#pragma once

#include "core/atari/cpu/cpu.h"
#include "core/atari/ram.h"

#include <utility>

namespace flagday::atari {

/// Runs instructions as the bus cycles that the 6502 makes, wasted ones included.
///
/// A Bus keeps the time. It has `read(address)`, `readCode(address)` for reads at the program
/// counter and `write(address, value)`, one cycle each, and `rewrite(address, old, value)` for the
/// two writes that end a read-modify-write instruction. `peek(address)` takes no time.
template <class Bus> class Execution {
public:
    Execution(Cpu& cpu, Bus& bus) : cpu_(cpu), bus_(bus) {}

    InstructionEnd step() {
        static constexpr auto handlers = makeHandlers(std::make_index_sequence<256>());
        return handlers[bus_.peek(cpu_.pc)](*this);
    }

    void enterNmi() {
        idle();
        idle();
        interrupt(Cpu::nmiVector, cpu_.status());
    }

private:
    using enum Operation;
    using enum Addressing;

    /// One function for each opcode, so that all decoding is done by the compiler.
    template <std::size_t... Opcode>
    static constexpr auto makeHandlers(std::index_sequence<Opcode...>) {
        return std::array{
            &handle<instructionSet[Opcode].operation, instructionSet[Opcode].addressing>...};
    }

    template <Operation Op, Addressing Mode>
    [[gnu::flatten]] static InstructionEnd handle(Execution self) {
        // Fetching the opcode here lets the compiler merge its cycle and step with the operand's.
        const std::uint16_t start = self.cpu_.pc;
        self.fetch();
        if constexpr (Op == Undocumented) {
            return InstructionEnd::Undocumented;
        } else if constexpr (isAmong(Op, Bcc, Bvs)) {
            return self.branch(self.cpu_.template takesBranch<Op>());
        } else {
            self.template execute<Op, Mode>();
            if (Op == Jmp && self.cpu_.pc == start) {
                return InstructionEnd::JumpToItself;
            }
            return Op == Brk ? InstructionEnd::Brk : InstructionEnd::Ordinary;
        }
    }

    template <Operation Op, Addressing Mode> void execute() {
        if constexpr (Mode == Immediate) {
            cpu_.consume<Op>(fetch());
        } else if constexpr (isAmong(Op, Adc, Sbc)) {
            cpu_.consume<Op>(bus_.read(operandAddress<Mode, false>()));
        } else if constexpr (isAmong(Op, Sta, Sty)) {
            bus_.write(operandAddress<Mode, true>(), cpu_.stored<Op>());
        } else if constexpr (Mode == Accumulator) {
            idle();
            cpu_.a = cpu_.modified<Op>(cpu_.a);
        } else if constexpr (isAmong(Op, Asl, Ror)) {
            const std::uint16_t address = operandAddress<Mode, true>();
            const std::uint8_t old = bus_.read(address);
            bus_.rewrite(address, old, cpu_.modified<Op>(old));
        } else if constexpr (isAmong(Op, Clc, Tya)) {
            idle();
            cpu_.changeRegister<Op>();
        } else if constexpr (isAmong(Op, Pha, Plp)) {
            useStack<Op>();
        } else {
            jump<Op>();
        }
    }

    template <Addressing Mode, bool Writes> std::uint16_t operandAddress() {
        switch (Mode) {
        case ZeroPage: return fetch();
        case ZeroPageX: return zeroPageIndexed(cpu_.x);
        case ZeroPageY: return zeroPageIndexed(cpu_.y);
        case Absolute: return fetchWord();
        case AbsoluteX: return indexed(fetchWord(), cpu_.x, Writes);
        case AbsoluteY: return indexed(fetchWord(), cpu_.y, Writes);
        case IndirectX: return readPointer(zeroPageIndexed(cpu_.x));
        default: return indexed(readPointer(fetch()), cpu_.y, Writes);
        }
    }

    template <Operation Op> void useStack() {
        idle();
        switch (Op) {
        case Pha: push(cpu_.a); break;
        case Php: push(cpu_.status() | Cpu::breakFlag); break;
        case Pla: cpu_.a = cpu_.flagged(firstPull()); break;
        default: cpu_.setStatus(firstPull());
        }
    }

    template <Operation Op> void jump() {
        switch (Op) {
        case Jmp: cpu_.pc = fetchWord(); break;
        case JmpIndirect: cpu_.pc = readPointer(fetchWord()); break;
        case Jsr: call(); break;
        case Rts:
            idle();
            pullPc(firstPull());
            fetch();
            break;
        case Rti:
            idle();
            cpu_.setStatus(firstPull());
            pullPc(pull());
            break;
        default: fetch(); interrupt(Cpu::brkVector, cpu_.status() | Cpu::breakFlag);
        }
    }

    InstructionEnd branch(bool taken) {
        const auto distance = static_cast<std::int8_t>(fetch());
        if (!taken) {
            return InstructionEnd::Ordinary;
        }
        idle();
        const std::uint16_t target = cpu_.pc + distance;
        const std::uint16_t uncarried = onPageOf(cpu_.pc, target);
        cpu_.pc = target;
        if (uncarried == target) {
            return InstructionEnd::ShortBranch;
        }
        bus_.readCode(uncarried);
        return InstructionEnd::Ordinary;
    }

    void call() {
        const std::uint8_t low = fetch();
        bus_.read(Cpu::stackPage | cpu_.s);
        pushPc();
        cpu_.pc = word(low, bus_.readCode(cpu_.pc));
    }

    void interrupt(std::uint16_t vector, std::uint8_t status) {
        pushPc();
        push(status);
        cpu_.irqDisabled = true;
        cpu_.pc = readPointer(vector);
    }

    static std::uint16_t onPageOf(std::uint16_t page, std::uint16_t address) {
        return (page & 0xFF00) | (address & 0x00FF);
    }

    /// The carry into the high byte takes a cycle, which reads from the wrong page. A write
    /// cannot be taken back, so it always waits for that cycle.
    std::uint16_t indexed(std::uint16_t base, std::uint8_t index, bool writes) {
        const std::uint16_t address = base + index;
        const std::uint16_t uncarried = onPageOf(base, address);
        if (writes || uncarried != address) {
            bus_.read(uncarried);
        }
        return address;
    }

    std::uint8_t zeroPageIndexed(std::uint8_t index) {
        const std::uint8_t base = fetch();
        bus_.read(base);
        return base + index;
    }

    /// A pointer never straddles two pages: its high byte wraps round to the start of the page.
    std::uint16_t readPointer(std::uint16_t address) {
        const std::uint8_t low = bus_.read(address);
        return word(low, bus_.read(onPageOf(address, address + 1)));
    }

    void idle() { bus_.readCode(cpu_.pc); }
    std::uint8_t fetch() { return bus_.readCode(cpu_.pc++); }

    std::uint16_t fetchWord() {
        const std::uint8_t low = fetch();
        return word(low, fetch());
    }

    void push(std::uint8_t value) { bus_.write(Cpu::stackPage | cpu_.s--, value); }
    std::uint8_t pull() { return bus_.read(Cpu::stackPage | ++cpu_.s); }

    std::uint8_t firstPull() {
        bus_.read(Cpu::stackPage | cpu_.s);
        return pull();
    }

    void pushPc() {
        push(cpu_.pc >> 8);
        push(cpu_.pc & 0xFF);
    }

    void pullPc(std::uint8_t low) { cpu_.pc = word(low, pull()); }

    Cpu& cpu_;
    Bus& bus_;
};

} // namespace flagday::atari
