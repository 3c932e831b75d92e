#pragma once

#include <QJsonArray>

#include <cstdint>
#include <map>

namespace flagday::atari {

/// Plain RAM that lists its cycles as the test cases do. Inlined into every opcode's handler, its
/// accesses would take minutes to compile under the sanitizers.
struct RecordingBus {
    std::map<int, int> ram;
    QJsonArray cycles;

    [[gnu::noinline]] std::uint8_t read(std::uint16_t address) {
        note(address, "read");
        return ram[address];
    }

    std::uint8_t readCode(std::uint16_t address) { return read(address); }
    [[gnu::noinline]] std::uint8_t peek(std::uint16_t address) { return ram[address]; }

    [[gnu::noinline]] void write(std::uint16_t address, std::uint8_t value) {
        ram[address] = value;
        note(address, "write");
    }

    void rewrite(std::uint16_t address, std::uint8_t old, std::uint8_t value) {
        write(address, old);
        write(address, value);
    }

    void note(int address, const char* kind) {
        cycles.append(QJsonArray{address, ram[address], kind});
    }
};

} // namespace flagday::atari
