#include "core/atari/cpu/execution.h"
#include "tests/core/atari/recording_bus.h"
#include "tests/support/suite.h"

namespace flagday::atari {

/// One case for each documented opcode, worked out from the data sheet. It needs nothing from
/// outside the repository, unlike the thousands in cpu_test.cpp.
class OpcodesTest : public QObject {
    Q_OBJECT

    static constexpr int codeAt = 0x0200;
    static constexpr int operand = 0x5A;

    struct Mode {
        QList<int> bytes;
        int address;
        /// To read, to write, and to read, change and write.
        std::array<int, 3> cycles;
    };

    /// Runs one instruction with A = $C3, X = 4, Y = 8 and `operand` at `address`. The pointer at
    /// $24 holds $0340, and the stack holds $C0, $34 and $12. Says what changed, and in how long.
    static QString run(const QList<int>& code, int address, int flags) {
        RecordingBus bus{{{0x24, 0x40},
                          {0x25, 0x03},
                          {0x1FD, 0xC0},
                          {0x1FE, 0x34},
                          {0x1FF, 0x12},
                          {0xFFFE, 0x78},
                          {0xFFFF, 0x56},
                          {address, operand}}};
        for (int index = 0; index < code.size(); ++index) {
            bus.ram[codeAt + index] = code[index];
        }
        Cpu cpu{.pc = codeAt, .a = 0xC3, .x = 4, .y = 8, .s = 0xFC};
        cpu.setStatus(flags);
        const Cpu before = cpu;
        std::map<int, int> ramBefore = bus.ram;
        Execution(cpu, bus).step();

        QString changes;
        const auto note = [&](const QString& name, int was, int is) {
            changes += was == is ? QString() : name + QString::asprintf("=%02X ", is);
        };
        note("A", before.a, cpu.a);
        note("X", before.x, cpu.x);
        note("Y", before.y, cpu.y);
        note("S", before.s, cpu.s);
        for (const auto& [at, value] : bus.ram) {
            note(at == address ? "M" : QString::number(at, 16), ramBefore[at], value);
        }
        note("P", before.status(), cpu.status());
        note("PC", codeAt + static_cast<int>(code.size()), cpu.pc);
        return changes + QString("in %1").arg(bus.cycles.size());
    }

    void check(const QList<int>& code, const QString& expected, int flags = carry,
               int address = 0) {
        tried_.insert(code.first());
        const QString name = QString::asprintf("$%02X: ", code.first());
        QCOMPARE(name + run(code, address, flags), name + expected);
    }

    static constexpr int carry = 0x21;
    static constexpr int noFlags = 0x20;
    static constexpr int allFlags = 0xEF;
    QSet<int> tried_;

private slots:
    void memoryInstructions() {
        enum Access : std::uint8_t { Reads, Writes, Changes };
        // #n, zp, zp,X, zp,Y, abs, abs,X, abs,Y, (zp,X) and (zp),Y.
        const std::array<Mode, 9> modes{{{{operand}, 0, {2}},
                                         {{0x10}, 0x10, {3, 3, 5}},
                                         {{0x10}, 0x14, {4, 4, 6}},
                                         {{0x10}, 0x18, {4, 4}},
                                         {{0x10, 0x03}, 0x310, {4, 4, 6}},
                                         {{0x10, 0x03}, 0x314, {4, 5, 7}},
                                         {{0x10, 0x03}, 0x318, {4, 5}},
                                         {{0x20}, 0x340, {6, 6}},
                                         {{0x24}, 0x348, {5, 6}}}};
        for (const auto& [opcodes, access, changes] : {
                 std::tuple("ADC 69 65 75 -- 6D 7D 79 61 71", Reads, "A=1E "),
                 {"SBC E9 E5 F5 -- ED FD F9 E1 F1", Reads, "A=69 P=61 "},
                 {"AND 29 25 35 -- 2D 3D 39 21 31", Reads, "A=42 "},
                 {"ORA 09 05 15 -- 0D 1D 19 01 11", Reads, "A=DB P=A1 "},
                 {"EOR 49 45 55 -- 4D 5D 59 41 51", Reads, "A=99 P=A1 "},
                 {"CMP C9 C5 D5 -- CD DD D9 C1 D1", Reads, ""},
                 {"CPX E0 E4 -- -- EC -- -- -- --", Reads, "P=A0 "},
                 {"CPY C0 C4 -- -- CC -- -- -- --", Reads, "P=A0 "},
                 {"BIT -- 24 -- -- 2C -- -- -- --", Reads, "P=61 "},
                 {"LDA A9 A5 B5 -- AD BD B9 A1 B1", Reads, "A=5A "},
                 {"LDX A2 A6 -- B6 AE -- BE -- --", Reads, "X=5A "},
                 {"LDY A0 A4 B4 -- AC BC -- -- --", Reads, "Y=5A "},
                 {"STA -- 85 95 -- 8D 9D 99 81 91", Writes, "M=C3 "},
                 {"STX -- 86 -- 96 8E -- -- -- --", Writes, "M=04 "},
                 {"STY -- 84 94 -- 8C -- -- -- --", Writes, "M=08 "},
                 {"ASL -- 06 16 -- 0E 1E -- -- --", Changes, "M=B4 P=A0 "},
                 {"LSR -- 46 56 -- 4E 5E -- -- --", Changes, "M=2D P=20 "},
                 {"ROL -- 26 36 -- 2E 3E -- -- --", Changes, "M=B5 P=A0 "},
                 {"ROR -- 66 76 -- 6E 7E -- -- --", Changes, "M=AD P=A0 "},
                 {"INC -- E6 F6 -- EE FE -- -- --", Changes, "M=5B "},
                 {"DEC -- C6 D6 -- CE DE -- -- --", Changes, "M=59 "},
             }) {
            QStringList columns = QString(opcodes).split(' ').sliced(1);
            for (const Mode& mode : modes) {
                if (const QString opcode = columns.takeFirst(); opcode != "--") {
                    check(QList{opcode.toInt(nullptr, 16)} + mode.bytes,
                          changes + QString("in %1").arg(mode.cycles[access]), carry, mode.address);
                }
            }
        }
        check({0xC9, 0xC3}, "P=23 in 2");
        check({0xBD, 0xFE, 0x03}, "A=5A in 5", carry, 0x402);
    }

    void decimalSums() {
        Cpu cpu{.a = 0x58, .decimal = true};
        cpu.consume<Operation::Adc>(0x46);
        QVERIFY(cpu.a == 0x04 && cpu.carry);
        cpu.consume<Operation::Sbc>(0x25);
        QVERIFY(cpu.a == 0x79 && !cpu.carry);
    }

    void registerInstructions() {
        for (const auto& [opcode, changes] : {std::pair(0x0A, "A=86 P=A1 "),
                                              {0x4A, "A=61 "},
                                              {0x2A, "A=87 P=A1 "},
                                              {0x6A, "A=E1 P=A1 "},
                                              {0xE8, "X=05 "},
                                              {0xCA, "X=03 "},
                                              {0xC8, "Y=09 "},
                                              {0x88, "Y=07 "},
                                              {0xAA, "X=C3 P=A1 "},
                                              {0xA8, "Y=C3 P=A1 "},
                                              {0x8A, "A=04 "},
                                              {0x98, "A=08 "},
                                              {0xBA, "X=FC P=A1 "},
                                              {0x9A, "S=04 "},
                                              {0xEA, ""}}) {
            check({opcode}, changes + QString("in 2"));
        }
    }

    void flagsAndBranches() {
        for (const auto& [opcode, flags] :
             {std::pair(0x18, "EE"), {0x58, "EB"}, {0xD8, "E7"}, {0xB8, "AF"}}) {
            check({opcode}, QString("P=%1 in 2").arg(flags), allFlags);
        }
        for (const auto& [opcode, flags] : {std::pair(0x38, "21"), {0x78, "24"}, {0xF8, "28"}}) {
            check({opcode}, QString("P=%1 in 2").arg(flags), noFlags);
        }
        for (const auto& [ifClear, flag] :
             {std::pair(0x10, 0x80), {0x50, 0x40}, {0x90, 0x01}, {0xD0, 0x02}}) {
            const int ifSet = ifClear + 0x20;
            check({ifClear, 0x10}, "PC=212 in 3", allFlags & ~flag);
            check({ifClear, 0x10}, "in 2", noFlags | flag);
            check({ifSet, 0xF0}, "PC=1F2 in 4", noFlags | flag);
            check({ifSet, 0xF0}, "in 2", allFlags & ~flag);
        }
    }

    void jumpsAndTheStack() {
        check({0x4C, 0x10, 0x03}, "PC=310 in 3");
        check({0x6C, 0x24, 0x00}, "PC=340 in 5");
        check({0x20, 0x10, 0x03}, "S=FA 1fb=02 1fc=02 PC=310 in 6");
        check({0x60}, "S=FE PC=34C1 in 6");
        check({0x40}, "S=FF P=E0 PC=1234 in 6");
        check({0x00}, "S=F9 1fa=31 1fb=02 1fc=02 P=25 PC=5678 in 7");
        check({0x48}, "S=FB 1fc=C3 in 3");
        check({0x08}, "S=FB 1fc=31 in 3");
        check({0x68}, "A=C0 S=FD P=A1 in 4");
        check({0x28}, "S=FD P=E0 in 4");
    }

    void noneWasLeftOut() { QCOMPARE(tried_.size(), 151); }
};

FLAGDAY_SUITE(OpcodesTest)

} // namespace flagday::atari

#include "opcodes_test.moc"
