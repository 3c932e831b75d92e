#include "core/atari/boot_disk.h"
#include "core/base/random.h"
#include "tests/core/atari/programs.h"

#include <set>

namespace flagday::atari {
namespace {

using enum Fault::Code;

/// The first fault in loading the file and running two frames.
std::optional<Fault> faultOf(const Bytes& file) {
    Machine machine(Tv::Pal);
    machine.load(file);
    machine.runFrame();
    return machine.runFrame();
}

std::set<int> coloursIn(const Frame& frame) {
    return {frame.pixels.begin(), frame.pixels.end()};
}

} // namespace

class MachineTest : public QObject {
    Q_OBJECT

private slots:
    void refusesBadFiles() {
        const Bytes code = segment(0x2000, op::spin);
        QCOMPARE(faultOf({}), Fault{NotXex});
        QCOMPARE(faultOf(code), Fault{NotXex});
        QCOMPARE(faultOf(writeBootDisk({})), Fault{NotBootable});
        Bytes disk = writeBootDisk(Bytes{0, 2, 0, 0x20, 0, 0} + op::spin);
        QVERIFY(!Machine(Tv::Pal).load(disk));
        disk.resize(200);
        QCOMPARE(faultOf(disk), (Fault{.code = TruncatedSegment, .address = 0x2000, .offset = 16}));
        QCOMPARE(faultOf(xexSignature), (Fault{.code = TruncatedHeader, .offset = 0}));
        QCOMPARE(faultOf(xexSignature + code + Bytes{0xE0, 0x02, 0xE1}),
                 (Fault{.code = TruncatedHeader, .offset = 9}));
        QCOMPARE(faultOf(xexSignature + Bytes(code.begin(), code.end() - 1)),
                 (Fault{.code = TruncatedSegment, .address = 0x2000, .offset = 2}));
        QCOMPARE(faultOf(xexSignature + littleEndian(0x3000) + littleEndian(0x2FFF)),
                 (Fault{.code = BackwardSegment, .address = 0x3000, .offset = 2}));
        QCOMPARE(faultOf(xexSignature + code), (Fault{NoRunAddress, 0x02E0}));
    }

    void refusesAFileCutAnywhere() {
        const Bytes whole = program(op::set(reg::Colbk, 0x34) + op::spin);
        QVERIFY(!faultOf(whole));
        for (auto end = whole.begin(); end != whole.end(); ++end) {
            QVERIFY(Machine(Tv::Pal).load(Bytes(whole.begin(), end)));
        }
    }

    void namesWhyAProgramStops() {
        QCOMPARE(faultOf(program(op::nop + Bytes{0x02})),
                 (Fault{.code = UndocumentedOpcode, .address = 0x2001, .opcode = 0x02}));
        QCOMPARE(faultOf(program(op::nop + op::jsr(0xE456))), (Fault{AbsentOs, 0xE456, 0x2001}));
        QCOMPARE(faultOf(program(op::jmp(0xD800))), (Fault{AbsentOs, 0xD800, 0x2000}));
        QCOMPARE(faultOf(program(op::nop + op::brk)), (Fault{UnsetBrkVector, 0x2001, 0x2000}));
        QCOMPARE(faultOf(program(op::nop + op::rts)), (Fault{ReturnedToDos, 0x2001}));
        QCOMPARE(faultOf(program(op::set(reg::Nmien, 0x40) + op::spin)),
                 (Fault{UnsetNmiVector, 0x2006}));
    }

    void seesACallToTheOsThoughBrkHasAHandler() {
        const Bytes handler = segment(0x3000, op::rti) + segment(0xFFFE, littleEndian(0x3000));
        QCOMPARE(faultOf(program(op::jsr(0xE456)) + handler), (Fault{AbsentOs, 0xE456, 0x2000}));
    }

    void runsCodeInThePlaceOfTheOs() {
        const Bytes file =
            program(op::set(0xC000, op::rts[0]) + op::jsr(0xC000) + op::jmp(0xE456)) +
            segment(0xE456, op::brk + op::nop + op::inc(0x80) + op::spin) +
            segment(0xF000, op::inc(0x80) + op::rti) + segment(0xFFFE, littleEndian(0xF000));
        QCOMPARE(after(1, file).memory()[0x80], 2);
    }

    void startsAfreshAfterAFault() {
        Machine machine(Tv::Pal);
        QVERIFY(!machine.load(program(op::inc(0x80) + Bytes{0x02})));
        QVERIFY(machine.runFrame());
        QVERIFY(!machine.load(program(op::spin)));
        QVERIFY(!machine.runFrame());
        QCOMPARE(machine.memory()[0x80], 0);
    }

    void runsEachInitRoutineBeforeLoadingMore() {
        const Bytes file = xexSignature + segment(0x3000, op::set(0x80, 7) + op::rts) +
                           initAt(0x3000) + xexSignature +
                           segment(0x3000, op::inc(0x80) + op::rts) + initAt(0x3000) +
                           program(op::inc(0x80) + op::spin);
        Machine machine(Tv::Pal);
        QVERIFY(!machine.load(file));
        QCOMPARE(machine.memory()[0x80], 8);
        QVERIFY(!machine.runFrame());
        QCOMPARE(machine.memory()[0x80], 9);
    }

    void showsAnInitRoutineThatWaits() {
        const Bytes untilButton = op::lda(reg::Trig0) + Bytes{0xD0, 0xFB};
        const Bytes file = xexSignature +
                           segment(0x3000, op::set(reg::Colbk, 0x34) + untilButton + op::rts) +
                           initAt(0x3000) + program(op::set(reg::Colbk, 0x86) + op::spin);
        Machine machine = after(1, file);
        QCOMPARE(coloursIn(machine.frame()), std::set{0x34});
        machine.setJoystick({.button = true});
        QVERIFY(!machine.runFrame());
        QCOMPARE(coloursIn(machine.frame()), std::set{0x86});
    }

    void readsTheControls() {
        Machine machine = after(
            1, program(op::lda(reg::Porta) + op::sta(0x80) + op::lda(reg::Trig0) + op::sta(0x81) +
                       op::lda(reg::Consol) + op::sta(0x82) + op::jmp(codeAddress)));
        const auto seen = [&](Joystick stick) {
            machine.setJoystick(stick);
            machine.skipFrame();
            return Bytes(&machine.memory()[0x80], &machine.memory()[0x83]);
        };
        QCOMPARE(seen({}), (Bytes{0xFF, 1, 7}));
        QCOMPARE(seen({.up = true, .left = true}), (Bytes{0xFA, 1, 7}));
        QCOMPARE(seen({.down = true, .left = true}), (Bytes{0xF9, 1, 7}));
        QCOMPARE(seen({.right = true, .button = true}), (Bytes{0xF7, 0, 7}));
        QCOMPARE(seen({.start = true}), (Bytes{0xFF, 1, 6}));
        QCOMPARE(seen({.select = true}), (Bytes{0xFF, 1, 5}));
        QCOMPARE(seen({.start = true, .option = true}), (Bytes{0xFF, 1, 2}));
    }

    void aCopyGoesItsOwnWay() {
        Machine original = after(settlingFrames, sceneProgram("sweeper_3pf_pm"));
        const Frame steady = original.frame();
        Machine copy = original;
        std::ranges::fill(original.memory().subspan(0x6000, 240), 0);
        QVERIFY(!original.runFrame() && !copy.runFrame());
        QVERIFY(original.frame() != steady);
        QVERIFY(copy.frame() == steady);
    }

    void leavesOutEachLayer() {
        const auto colours = [](Layers layers) {
            return coloursIn(
                after(settlingFrames, sceneProgram("sweeper_3pf_pm"), Tv::Pal, layers).frame());
        };
        QCOMPARE(colours({}), (std::set{0x00, 0x0E, 0x1C, 0x28, 0x36, 0x74, 0x88, 0xAA, 0xC8}));
        QCOMPARE(colours({.playfield = false}), (std::set{0x00, 0x0E, 0x1C}));
        QCOMPARE(colours({.playersAndMissiles = false}),
                 (std::set{0x00, 0x0E, 0x28, 0x36, 0x74, 0x88, 0xAA, 0xC8}));
        QCOMPARE(colours({.dli = false}), (std::set{0x00, 0x0E, 0x1C, 0x28, 0x36, 0x88}));
    }

    /// Random display lists and writes, which also give the sanitizers every odd state to look at.
    void runsAlikeWhetherOrNotItDraws() {
        Random random(3);
        for (int round = 0; round < 40; ++round) {
            Bytes code;
            for (int write = 0; write < 300; ++write) {
                const int chip = std::array{0xD000, 0xD200, 0xD400}[random.below(3)];
                code = std::move(code) + op::set(chip + random.below(32), random.below(256)) +
                       op::inc(0x80);
            }
            Machine drawn(round % 2 == 0 ? Tv::Pal : Tv::Ntsc);
            drawn.setSampleRate(22'050);
            QVERIFY(!drawn.load(program(code + op::jmp(codeAddress)) + segment(0x0600, op::rti) +
                                segment(Cpu::nmiVector, littleEndian(0x0600))));
            std::ranges::generate(drawn.memory().subspan(0x3000, 0xC000),
                                  [&] { return random.next(); });
            Machine skipped = drawn;
            for (int frame = 0; frame < 3; ++frame) {
                QVERIFY(!drawn.runFrame() && !skipped.skipFrame());
            }
            QVERIFY(!drawn.runFrame() && !skipped.runFrame());
            QVERIFY(std::ranges::equal(drawn.memory(), skipped.memory()));
            QVERIFY(std::ranges::equal(drawn.samples(), skipped.samples()));
            QVERIFY(drawn.frame() == skipped.frame());
        }
    }
};

FLAGDAY_SUITE(MachineTest)

} // namespace flagday::atari

#include "machine_test.moc"
