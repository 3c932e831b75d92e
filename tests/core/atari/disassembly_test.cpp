#include "core/atari/cpu/disassembly.h"
#include "tests/support/suite.h"

namespace flagday::atari {

class DisassemblyTest : public QObject {
    Q_OBJECT

    static QString at2000(std::array<std::uint8_t, 3> bytes) {
        return QString::fromStdString(disassemble(0x2000, bytes));
    }

private slots:
    void writesEachWayOfAddressing() {
        QCOMPARE(at2000({0x40}), "RTI");
        QCOMPARE(at2000({0x0A}), "ASL A");
        QCOMPARE(at2000({0xA9, 0x0E}), "LDA #$0E");
        QCOMPARE(at2000({0xE6, 0x80}), "INC $80");
        QCOMPARE(at2000({0x95, 0x80}), "STA $80,X");
        QCOMPARE(at2000({0xB6, 0x80}), "LDX $80,Y");
        QCOMPARE(at2000({0xBD, 0x34, 0x12}), "LDA $1234,X");
        QCOMPARE(at2000({0xF9, 0x34, 0x12}), "SBC $1234,Y");
        QCOMPARE(at2000({0x01, 0x80}), "ORA ($80,X)");
        QCOMPARE(at2000({0x91, 0x80}), "STA ($80),Y");
        QCOMPARE(at2000({0x20, 0x34, 0x12}), "JSR $1234");
        QCOMPARE(at2000({0x6C, 0x00, 0x02}), "JMP ($0200)");
        QCOMPARE(at2000({0xD0, 0xFE}), "BNE $2000");
        QCOMPARE(at2000({0x70, 0x7F}), "BVS $2081");
        QCOMPARE(at2000({0xFF}), "???");
    }

    void namesARegisterByWhetherItIsReadOrWritten() {
        QCOMPARE(at2000({0x8D, 0x0F, 0xD4}), "STA NMIRES");
        QCOMPARE(at2000({0x2C, 0x0F, 0xD4}), "BIT NMIST");
        QCOMPARE(at2000({0x8E, 0x17, 0xD0}), "STX COLPF1");
    }
};

FLAGDAY_SUITE(DisassemblyTest)

} // namespace flagday::atari

#include "disassembly_test.moc"
