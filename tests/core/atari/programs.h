#pragma once

#include "core/atari/machine.h"
#include "tests/support/suite.h"

namespace flagday::atari {

using Bytes = std::vector<std::uint8_t>;

/// A scene is steady by its 30th frame.
constexpr int settlingFrames = 30;
constexpr std::uint16_t codeAddress = 0x2000;

inline Bytes operator+(Bytes first, const Bytes& second) {
    std::ranges::copy(second, std::back_inserter(first));
    return first;
}

inline Bytes repeated(const Bytes& bytes, int count) {
    return count == 0 ? Bytes() : repeated(bytes, count - 1) + bytes;
}

inline Bytes littleEndian(int value) {
    return {static_cast<std::uint8_t>(value), static_cast<std::uint8_t>(value >> 8)};
}

/// Just enough of an assembler.
namespace op {

inline const Bytes brk{0x00};
inline const Bytes nop{0xEA};
inline const Bytes rti{0x40};
inline const Bytes rts{0x60};
/// CLV, then a BVC to itself.
inline const Bytes spin{0xB8, 0x50, 0xFE};

inline Bytes inc(int address) {
    return Bytes{0xEE} + littleEndian(address);
}
inline Bytes jmp(int address) {
    return Bytes{0x4C} + littleEndian(address);
}
inline Bytes jsr(int address) {
    return Bytes{0x20} + littleEndian(address);
}
inline Bytes lda(int address) {
    return Bytes{0xAD} + littleEndian(address);
}
inline Bytes sta(int address) {
    return Bytes{0x8D} + littleEndian(address);
}
inline Bytes set(int address, std::uint8_t value) {
    return Bytes{0xA9, value} + sta(address);
}

/// Takes that many cycles, but not one: NOPs, after a BIT if the number is odd.
inline Bytes delay(int cycles) {
    return cycles % 2 == 0 ? repeated(nop, cycles / 2) : Bytes{0x24, 0x00} + delay(cycles - 3);
}

/// Goes on from cycle 106 of an even line: VCOUNT is polled, then WSYNC is given a NOP to halt.
inline Bytes waitForEndOf(int line) {
    const Bytes poll =
        lda(reg::Vcount) + Bytes{0xC9, static_cast<std::uint8_t>(line / 2), 0xD0, 0xF9};
    return poll + sta(reg::Wsync) + nop;
}

} // namespace op

inline Bytes segment(int address, const Bytes& bytes) {
    const int last = address + static_cast<int>(bytes.size()) - 1;
    return littleEndian(address) + littleEndian(last) + bytes;
}

inline const Bytes xexSignature{0xFF, 0xFF};

inline Bytes runAt(int address) {
    return segment(0x02E0, littleEndian(address));
}
inline Bytes initAt(int address) {
    return segment(0x02E2, littleEndian(address));
}

/// A file that runs the code at `codeAddress`. More segments may be added to it.
inline Bytes program(const Bytes& code) {
    return xexSignature + segment(codeAddress, code) + runAt(codeAddress);
}

inline Bytes sceneProgram(const QString& name) {
    const QByteArray file = test::readFile(test::dataPath("scenes/" + name.toStdString() + ".xex"));
    return {file.begin(), file.end()};
}

/// A machine that has run the file for that many frames, and has drawn and traced the last.
inline Machine after(int frames, const Bytes& file, Tv tv = Tv::Pal, Layers layers = {}) {
    Machine machine(tv);
    machine.setLayers(layers);
    machine.load(file);
    for (int frame = 1; frame < frames; ++frame) {
        machine.skipFrame();
    }
    machine.setTracing(true);
    if (const auto fault = machine.runFrame()) {
        qFatal("Fault %d at $%04X", static_cast<int>(fault->code), fault->address);
    }
    return machine;
}

} // namespace flagday::atari
