#include "core/base/random.h"
#include "tests/core/atari/programs.h"

#include <set>

namespace flagday::atari {
namespace {

constexpr std::uint16_t listAddress = 0x3000;
constexpr std::uint16_t handlerAddress = 0x3800;
constexpr std::uint16_t screenAddress = 0x6000;

/// A program whose display list starts on line 8 with these instructions.
Bytes withList(const Bytes& instructions, std::uint8_t dmactl, const Bytes& code = {}) {
    return program(op::set(reg::Dlisth, listAddress >> 8) + op::set(reg::Dmactl, dmactl) + code +
                   op::spin) +
           segment(listAddress, instructions + Bytes{0x41} + littleEndian(listAddress));
}

Bytes rowWithLms(std::uint8_t instruction) {
    return Bytes{static_cast<std::uint8_t>(instruction | 0x40)} + littleEndian(screenAddress);
}

Bytes dliWritingColbk() {
    return segment(handlerAddress, op::sta(reg::Colbk) + op::rti) +
           segment(Cpu::nmiVector, littleEndian(handlerAddress));
}

QList<int> cyclesOf(const LineTrace& line, CycleUse use) {
    QList<int> cycles;
    for (int cycle = 0; cycle < cyclesPerLine; ++cycle) {
        if (line.cycles[cycle] == use) {
            cycles << cycle;
        }
    }
    return cycles;
}

/// The line and cycle of the first write to COLBK.
std::pair<int, int> timeOfColbk(const Bytes& file) {
    const Machine machine = after(1, file);
    for (int line = 0; line < verticalBlankLine; ++line) {
        for (const RegisterWrite& write : machine.trace()[line].writes) {
            if (write.address == reg::Colbk) {
                return {line, write.cycle};
            }
        }
    }
    return {-1, -1};
}

/// Code after which the next instruction starts on that cycle of line 3, where only refresh steals.
Bytes untilCycle(int cycle) {
    constexpr int leftOfLine2 = cyclesPerLine - 106;
    return op::waitForEndOf(2) + op::delay(leftOfLine2 + cycle - (cycle > 57 ? 9 : 0));
}

} // namespace

class TimingTest : public QObject {
    Q_OBJECT

private slots:
    void leavesTheCpuItsShare() {
        const auto freeCycles = [](std::uint8_t instruction) {
            const Machine machine = after(1, withList({instruction}, 0x22));
            return QList{cyclesOf(machine.trace()[8], CycleUse::Cpu).size(),
                         cyclesOf(machine.trace()[9], CycleUse::Cpu).size()};
        };
        QCOMPARE(freeCycles(0x02), (QList<qsizetype>{32, 65}));
        QCOMPARE(freeCycles(0x07), (QList<qsizetype>{64, 85}));
        QCOMPARE(freeCycles(0x70), (QList<qsizetype>{104, 105}));
    }

    void tracesEachKindOfDma() {
        const LineTrace line = after(1, withList(rowWithLms(2), 0x2E)).trace()[8];
        QCOMPARE(cyclesOf(line, CycleUse::MissileDma), QList{0});
        QCOMPARE(cyclesOf(line, CycleUse::PlayerDma), (QList{2, 3, 4, 5}));
        QCOMPARE(cyclesOf(line, CycleUse::DisplayListDma), (QList{1, 6, 7}));
        QCOMPARE(cyclesOf(line, CycleUse::ScreenDma).first(2), (QList{18, 20}));
        QCOMPARE(cyclesOf(line, CycleUse::GlyphDma).first(2), (QList{21, 23}));
        QCOMPARE(cyclesOf(line, CycleUse::Refresh), QList{98});
    }

    void stealsNothingFromCycle106On() {
        const Bytes file = withList(rowWithLms(0x12), 0x23, op::set(reg::Hscrol, 14));
        const LineTrace line = after(1, file).trace()[8];
        QCOMPARE(cyclesOf(line, CycleUse::ScreenDma).first(), 17);
        QCOMPARE(cyclesOf(line, CycleUse::ScreenDma).last(), 105);
        QCOMPARE(cyclesOf(line, CycleUse::GlyphDma).last(), 104);
    }

    void tracesTheSweeperKernel() {
        const Machine machine = after(settlingFrames, sceneProgram("sweeper_3pf_pm"));
        const FrameTrace& trace = machine.trace();
        QCOMPARE(trace.size(), 312U);
        QCOMPARE(std::ranges::count(trace, true, &LineTrace::dli), 11);
        QVERIFY(trace[47].dli && trace[248].vbi && !trace[7].row && !trace[248].row);
        QCOMPARE(trace[47].row->instruction.bits, 0xC7);
        QCOMPARE(trace[47].row->address, 0x3803);
        QCOMPARE(trace[47].row->counter, 15);

        const LineTrace& line = trace[51];
        QStringList writes;
        for (const RegisterWrite& write : line.writes) {
            writes << QString("%1 %2")
                          .arg(write.cycle)
                          .arg(std::string(registerName(write.address)).c_str());
        }
        QCOMPARE(writes.join(", "), "1 COLPF2, 11 COLPF3, 17 CHBASE, 24 WSYNC, 108 COLPF1");
        QCOMPARE(cyclesOf(line, CycleUse::Halted).last(), 104);
        QCOMPARE(line.atStart.chbase, 0x40);
        QCOMPARE(line.registersAt().chbase, 0x42);
        QCOMPARE(line.registersAt().colours[reg::Colpf1 - reg::Colpm0], 0xC8);
        QCOMPARE(line.registersAt(108).colours[reg::Colpf1 - reg::Colpm0], 0x88);
    }

    void tracesAHandlerFromItsEntryToItsRti() {
        const Machine machine =
            after(2, withList({0x80}, 0x22, op::set(reg::Nmien, 0x80)) + dliWritingColbk());
        const LineTrace& line = machine.trace()[8];
        const auto store = std::ranges::find(line.steps, true, &CpuStep::inDli);
        QCOMPARE(std::ranges::count(line.steps, true, &CpuStep::inDli), 2);
        QVERIFY(store->isEntry && store->address == handlerAddress);
        QVERIFY(store->write == line.writes.at(0));
        const CpuStep& leave = store[1];
        QVERIFY(!leave.isEntry && !leave.write && leave.bytes[0] == op::rti[0]);
        // The program that was interrupted is traced too.
        QVERIFY(!store[2].inDli && store[2].lastCycle > leave.lastCycle);
        QVERIFY(machine.trace()[9].steps.size() > 20);
    }

    void dropsAnyNumberOfCyclesAsOneByOneWould() {
        Random random(114);
        for (int round = 0; round < 2000; ++round) {
            const std::uint64_t bits =
                round % 2 == 0 ? random.next() & random.next() : random.next() | random.next();
            const int wanted = random.below(70);
            std::uint64_t left = bits;
            for (int dropped = 0; dropped < wanted; ++dropped) {
                left &= left - 1;
            }
            int count = wanted;
            QCOMPARE(withoutLowest(bits, count), left);
            QCOMPARE(count, std::max(wanted - std::popcount(bits), 0));
        }
    }

    void tracesOnlyWhenAsked() {
        Machine machine = after(1, program(op::spin));
        machine.setTracing(false);
        QVERIFY(!machine.runFrame());
        QVERIFY(machine.trace().empty());
    }

    void waitsALineAfterALateWsync() {
        const auto resumed = [](int writeCycle) {
            return timeOfColbk(program(untilCycle(writeCycle - 3) + op::sta(reg::Wsync) +
                                       op::sta(reg::Colbk) + op::spin));
        };
        QCOMPARE(resumed(103), std::pair(3, 107));
        QCOMPARE(resumed(104), std::pair(4, 107));
        QCOMPARE(resumed(113), std::pair(4, 107));
        // Refresh takes cycle 25, and with it the cycle of grace.
        QCOMPARE(resumed(24), std::pair(3, 108));
    }

    void waitsOnceForIncWsync() {
        QCOMPARE(timeOfColbk(program(untilCycle(70) + op::inc(reg::Wsync) + op::sta(reg::Colbk) +
                                     op::spin)),
                 std::pair(3, 108));
    }

    void stepsVcountOnCycle111() {
        const auto vcount = [](int line, int readCycle) {
            const Bytes wait = op::waitForEndOf(line - 1) + op::sta(reg::Wsync);
            // This WSYNC is late, so the delay has one cycle and goes on from 105 of the next line.
            const Bytes read = op::delay(readCycle - 107) + op::lda(reg::Vcount) + op::sta(0x80);
            return after(2, program(wait + read + op::spin)).memory()[0x80];
        };
        QCOMPARE(vcount(5, 110), 2);
        QCOMPARE(vcount(5, 111), 3);
        QCOMPARE(vcount(311, 111), 156);
        QCOMPARE(vcount(311, 112), 0);
    }

    void setsNmistOnCycle7EvenWhenDisabled() {
        const auto nmist = [](int readCycle) {
            const Bytes read =
                op::waitForEndOf(8) + op::delay(8 + readCycle - 3) + op::lda(reg::Nmist);
            return after(1, withList({0x90}, 0x22, read + op::sta(0x80))).memory()[0x80] & 0xC0;
        };
        QCOMPARE(nmist(6), 0x00);
        QCOMPARE(nmist(7), 0x80);
    }

    void letsAShortBranchHoldOffAnNmi() {
        // Each instruction takes cycles 7 to 9 of line 9. The handler's write is on its 11th cycle.
        const auto handled = [](const Bytes& instruction) {
            const Bytes code = op::set(reg::Nmien, 0x80) + Bytes{0xB8} + op::waitForEndOf(8) +
                               op::delay(8 + 7) + instruction + op::nop;
            return timeOfColbk(withList({0x90}, 0x22, code) + dliWritingColbk());
        };
        QCOMPARE(handled(op::delay(3)), std::pair(9, 20));
        QCOMPARE(handled({0x50, 0x00}), std::pair(9, 22));
    }

    void interruptsAJumpToItselfAsItWouldAnyLoop() {
        const auto handled = [](int delay, int secondJump) {
            const Bytes code = op::set(reg::Nmien, 0x80) + op::delay(delay) + op::jmp(0x2800);
            return timeOfColbk(withList({0x70, 0xF0}, 0x22, code) + dliWritingColbk() +
                               segment(0x2800, op::jmp(secondJump) + op::jmp(0x2800)));
        };
        for (const int delay : {2, 3, 4}) {
            QCOMPARE(handled(delay, 0x2800), handled(delay, 0x2803));
            QVERIFY(handled(delay, 0x2800) != handled(delay + 1, 0x2800));
        }
    }

    void leavesAPollingLoopOnTheCycleThatACountingOneWould() {
        constexpr std::uint8_t inx = 0xE8;
        for (const std::uint16_t polled : {reg::Vcount, reg::Nmist, reg::Random}) {
            for (int lead = 2; lead < 16; ++lead) {
                // AND a mask, and branch. With INX for NOP, no turn of the loop can be skipped.
                const Bytes test = polled == reg::Vcount  ? Bytes{0x29, 0x08, 0xF0}
                                   : polled == reg::Nmist ? Bytes{0x29, 0x80, 0xF0}
                                                          : Bytes{0x29, 0x1F, 0xD0};
                const auto endWith = [&](const Bytes& filler) {
                    return timeOfColbk(withList({0x70, 0x82}, 0x22,
                                                op::set(reg::Skctl, 3) + op::delay(lead) + filler +
                                                    op::lda(polled) + test + Bytes{0xF8} +
                                                    op::sta(reg::Colbk)));
                };
                QVERIFY(endWith({inx}).first >= 0);
                QCOMPARE(endWith(op::nop), endWith({inx}));
            }
        }
    }

    void showsScreenMemoryAsItWasWhenFetched() {
        const Bytes file =
            withList(Bytes{0x00} + rowWithLms(0xE), 0x22,
                     op::set(reg::Colpf0, 0x28) + op::waitForEndOf(8) + op::delay(8 + 15) +
                         op::inc(screenAddress) + op::inc(screenAddress + 39));
        const Frame frame = after(1, file).frame();
        QCOMPARE(frame.at(14, 1), 0x00);
        QCOMPARE(frame.at(326, 1), 0x28);
    }

    void letsAWriteOnCycle1ComeBeforeThePlayersDma() {
        const auto shownAfter = [](std::uint16_t address, std::uint8_t value) {
            const Bytes code = op::set(reg::Pmbase, 0x40) + op::set(reg::Gractl, 3) +
                               op::set(reg::Hposp0, 60) + op::set(reg::Colpm0, 0x28) +
                               op::waitForEndOf(10) + op::delay(3) + op::set(address, value);
            const Machine machine =
                after(1, withList({0x70}, 0x3E, code) + segment(0x440B, {0xFF}));
            return std::pair<int, int>(machine.trace()[11].writes.at(0).cycle,
                                       machine.frame().at(32, 3));
        };
        QCOMPARE(shownAfter(reg::Grafp0, 0), std::pair(1, 0x28));
        QCOMPARE(shownAfter(reg::Gractl, 0), std::pair(1, 0));
    }

    void letsChactlReachAGlyphOneCycleSoonerThanChbase() {
        const auto firstChanged = [](std::uint16_t address, std::uint8_t value, int delay) {
            const Bytes code = op::set(reg::Chbase, 0x40) + op::set(reg::Colpf0, 0x28) +
                               op::waitForEndOf(8) + op::delay(delay) + op::set(address, value);
            // Line 1 of the glyph is blank, but not its line 6, nor line 1 in the other set.
            const Machine machine = after(1, withList(rowWithLms(6), 0x22, code) +
                                                 segment(0x4006, {0xFF}) + segment(0x4201, {0xFF}));
            const auto row = machine.frame().row(1);
            const int glyph = static_cast<int>(std::ranges::find(row, 0x28) - row.begin()) / 16;
            return 21 + 4 * glyph - machine.trace()[9].writes.at(0).cycle;
        };
        std::set<int> afterChactl;
        std::set<int> afterChbase;
        for (int delay = 52; delay < 60; ++delay) {
            afterChactl.insert(firstChanged(reg::Chactl, 4, delay));
            afterChbase.insert(firstChanged(reg::Chbase, 0x42, delay));
        }
        QCOMPARE(*afterChactl.begin(), 1);
        QCOMPARE(*afterChbase.begin(), 2);
    }

    void changesWidthUntilThePlayfieldBegins() {
        const Bytes narrow = op::waitForEndOf(8) + op::delay(8) + op::set(reg::Dmactl, 0x21);
        const Machine machine = after(1, withList(rowWithLms(2), 0x22, narrow));
        QCOMPARE(cyclesOf(machine.trace()[8], CycleUse::GlyphDma).size(), 40);
        QCOMPARE(cyclesOf(machine.trace()[9], CycleUse::GlyphDma).size(), 32);
    }
};

FLAGDAY_SUITE(TimingTest)

} // namespace flagday::atari

#include "timing_test.moc"
