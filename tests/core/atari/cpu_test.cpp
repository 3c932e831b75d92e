#include "core/atari/cpu/execution.h"
#include "tests/core/atari/recording_bus.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace flagday::atari {

namespace {

Cpu cpuFrom(const QJsonValue& state) {
    Cpu cpu;
    cpu.pc = state["pc"].toInt();
    cpu.a = state["a"].toInt();
    cpu.x = state["x"].toInt();
    cpu.y = state["y"].toInt();
    cpu.s = state["s"].toInt();
    cpu.setStatus(state["p"].toInt());
    return cpu;
}

std::map<int, int> ramFrom(const QJsonValue& state) {
    std::map<int, int> ram;
    for (const QJsonValue cell : state["ram"].toArray()) {
        ram[cell[0].toInt()] = cell[1].toInt();
    }
    return ram;
}

bool passes(const QJsonValue& example) {
    Cpu cpu = cpuFrom(example["initial"]);
    RecordingBus bus{ramFrom(example["initial"])};
    Execution(cpu, bus).step();
    const QJsonValue end = example["final"];
    return bus.cycles == example["cycles"].toArray() && bus.ram == ramFrom(end) &&
           cpu.pc == end["pc"].toInt() && cpu.a == end["a"].toInt() && cpu.x == end["x"].toInt() &&
           cpu.y == end["y"].toInt() && cpu.s == end["s"].toInt() &&
           cpu.status() == (end["p"].toInt() & ~Cpu::breakFlag);
}

} // namespace

class CpuTest : public QObject {
    Q_OBJECT

private slots:
    void passesEveryCaseCycleForCycle() {
        REQUIRE_SHARED();
        int passed = 0;
        for (const auto& file :
             std::filesystem::directory_iterator(test::sharedPath("atari/cpu/6502"))) {
            for (const QJsonValue example : QJsonDocument::fromJson(test::readFile(file)).array()) {
                QVERIFY2(passes(example), qPrintable(example["name"].toString()));
                ++passed;
            }
        }
        QCOMPARE(passed, 12'080);
    }

    void knowsOnlyTheDocumentedOpcodes() {
        int known = 0;
        for (int opcode = 0; opcode < 256; ++opcode) {
            Cpu cpu;
            RecordingBus bus{{{0, opcode}}};
            known += Execution(cpu, bus).step() == InstructionEnd::Undocumented ? 0 : 1;
        }
        QCOMPARE(known, 151);
    }

    void entersAnNmiInSevenCycles() {
        Cpu cpu;
        cpu.pc = 0x1234;
        cpu.carry = true;
        RecordingBus bus{{{0xFFFA, 0x78}, {0xFFFB, 0x56}}};
        Execution(cpu, bus).enterNmi();
        QCOMPARE(bus.cycles.size(), 7);
        QCOMPARE(cpu.pc, 0x5678);
        QVERIFY(cpu.irqDisabled);
        QCOMPARE((QList{bus.ram[0x1FF], bus.ram[0x1FE], bus.ram[0x1FD]}),
                 (QList{0x12, 0x34, 0x21}));
    }
};

FLAGDAY_SUITE(CpuTest)

} // namespace flagday::atari

#include "cpu_test.moc"
