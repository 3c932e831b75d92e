#include "tests/core/atari/programs.h"
#include "tests/support/suite.h"

namespace flagday::atari {

class MissingOsTest : public QObject {
    Q_OBJECT

    static std::optional<Fault> needOf(const Bytes& file, int frames = 3) {
        Machine machine(Tv::Pal);
        machine.load(file);
        for (; frames > 0 && !machine.checkForMissingOs(); --frames) {
            machine.skipFrame();
        }
        return machine.checkForMissingOs();
    }
    static Bytes sample(const std::string& name) {
        const QByteArray file = test::readFile(test::dataPath("programs/" + name + ".xex"));
        return {file.begin(), file.end()};
    }
    /// One row in that mode, with the registers set directly.
    static Bytes withScreen(const Bytes& code, std::uint8_t mode) {
        return program(op::set(reg::Dlistl, 0) + op::set(reg::Dlisth, 0x30) +
                       op::set(reg::Dmactl, 0x22) + code + op::spin) +
               segment(0x3000,
                       {0x70, static_cast<std::uint8_t>(0x40 | mode), 0, 0x40, 0x41, 0, 0x30});
    }
    /// LDX #0, the body, INX, and a BNE back to the body.
    static Bytes forEachX(const Bytes& body) {
        return Bytes{0xA2, 0} + body +
               Bytes{0xE8, 0xD0, static_cast<std::uint8_t>(253 - body.size())};
    }
    static Bytes ownColour() { return op::set(reg::Colpf2, 0x34); }

private slots:
    void namesTheShadowOrVectorThatIsCountedOn() {
        QCOMPARE(needOf(sample("needs-the-os"), 1), (Fault{Fault::Code::OsVariable, 0x02C6}));
        for (const std::uint16_t shadow :
             {0x022F, 0x0230, 0x0231, 0x026F, 0x02C0, 0x02C8, 0x02F4}) {
            QCOMPARE(needOf(program(op::set(shadow, 0x22) + op::spin)),
                     (Fault{Fault::Code::OsVariable, shadow}));
        }
        QCOMPARE(needOf(program(op::set(0x02C6, 0) + op::spin)),
                 (Fault{Fault::Code::OsVariable, 0x02C6}));
        QCOMPARE(needOf(program(op::spin) + segment(0x0224, littleEndian(0x0600))),
                 (Fault{Fault::Code::OsVariable, 0x0224}));
    }

    void seesAWaitForTheClockOrForInput() {
        for (const std::uint16_t variable : {0x0014, 0x0278, 0x0284, 0x02FC}) {
            QCOMPARE(needOf(program(op::lda(variable) + op::jmp(codeAddress))),
                     (Fault{Fault::Code::OsVariable, variable}));
        }
        QVERIFY(!needOf(withScreen(ownColour() + op::lda(0x0014), 0x0D)));
    }

    void seesAScreenThatIsOnlyHalfTheProgramsOwn() {
        for (const Bytes& code :
             {op::set(reg::Dmactl, 0x22) + ownColour(), op::set(reg::Dlisth, 0x30), op::lda(0x0058),
              op::set(0xBC40, 0x21)}) {
            QCOMPARE(needOf(program(code + op::spin)), Fault{Fault::Code::OsScreen});
        }
        QCOMPARE(needOf(withScreen({}, 0x0D)), Fault{Fault::Code::OsScreen});
    }

    void seesTheFontOnScreenOrCopied() {
        QCOMPARE(needOf(withScreen(ownColour(), 2)), Fault{Fault::Code::OsFont});
        QCOMPARE(needOf(withScreen(ownColour() + op::set(reg::Chbase, 0xE0), 7)),
                 Fault{Fault::Code::OsFont});
        const Bytes ownSet = ownColour() + op::set(reg::Chbase, 0x50);
        QCOMPARE(needOf(withScreen(ownSet + forEachX({0xBD, 0, 0xE0, 0x9D, 0, 0x50}), 2)),
                 Fault{Fault::Code::OsFont});
        QVERIFY(!needOf(withScreen(ownSet, 2)));
        QVERIFY(!needOf(
            withScreen(ownColour() + op::set(reg::Chbase, 0xE0) + op::set(0xE008, 0x7E), 2)));
    }

    void letsAProgramThatTakesOverRun() {
        QVERIFY(!needOf(sample("steady-tones"), 100));
        QVERIFY(!needOf(sample("tone-while-stick-is-held"), 100));
        for (const auto& scene : test::readTable(test::dataPath("scenes/scenes.tsv"))) {
            QVERIFY2(!needOf(sceneProgram(scene["name"]), 5), qPrintable(scene["name"]));
        }
        // These clear memory, which reads it too.
        QVERIFY(!needOf(program(op::set(reg::Nmien, 0) +
                                forEachX({0x9D, 0, 0, 0x9D, 0, 2, 0x9D, 0, 0xE0}) + op::spin)));
        QVERIFY(!needOf(program(op::set(0x022F, 0) + op::spin)));
    }

    void waitsForAProgramThatIsStillUnpacking() {
        const Bytes unpacking =
            op::set(0x02C8, 0x36) + repeated(op::waitForEndOf(100) + op::waitForEndOf(50), 100);
        QVERIFY(!needOf(program(unpacking + op::set(reg::Nmien, 0) + op::spin), 120));
        QCOMPARE(needOf(program(unpacking + op::spin)), (Fault{Fault::Code::OsVariable, 0x02C8}));
    }
};

FLAGDAY_SUITE(MissingOsTest)

} // namespace flagday::atari

#include "missing_os_test.moc"
