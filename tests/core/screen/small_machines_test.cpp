#include "core/atari/cpu/cpu.h"
#include "core/catalog/atari_disk.h"
#include "core/catalog/atari_program.h"
#include "core/screen/lettering.h"
#include "tests/core/screen/boards.h"
#include "tests/core/screen/disk_player.h"
#include "tests/support/suite.h"

#include <ranges>

namespace flagday::screen::testing {

class SmallMachinesTest : public QObject {
    Q_OBJECT

    /// An NMI handler like that of the 400 and 800, which also looks at the reset key. It leaves
    /// a count of its vertical blanks in $CFFF.
    static void fitOs(atari::Machine& machine) {
        constexpr std::uint16_t rom = 0xE000;
        const Bytes handler{0x2C, 0x0F, 0xD4, 0x10, 0x03, 0x6C, 0x00,
                            0x02,                                     // BIT, BPL, JMP (VDSLST)
                            0x48, 0xAD, 0x0F, 0xD4, 0x29, 0x20,       // PHA, LDA NMIST, AND
                            0xEE, 0xFF, 0xCF, 0x8A, 0x48, 0x98, 0x48, // INC, push X and Y
                            0x8D, 0x0F, 0xD4, 0x6C, 0x22, 0x02};      // STA NMIRES, JMP (VVBLKI)
        std::ranges::copy(handler, &machine.memory()[rom]);
        machine.memory()[atari::Cpu::nmiVector] = rom & 0xFF;
        machine.memory()[atari::Cpu::nmiVector + 1] = rom >> 8;
    }

    static bool leftAlone(atari::Machine& machine, int firstAddress) {
        return std::ranges::all_of(
            std::views::iota(firstAddress, int{atari::Cpu::nmiVector}), [&](int address) {
                return atari::isHardware(address) || machine.memory()[address] == 0;
            });
    }

    /// Sends the check of memory to page $D7, where no machine has RAM.
    static bool saysItIsTooSmall(Bytes file, std::size_t pageAt) {
        file.at(pageAt) = 0xD7;
        atari::Machine machine(atari::Tv::Ntsc);
        machine.load(file);
        machine.setTracing(true);
        machine.runFrame();
        machine.runFrame();
        const auto& row = machine.trace()[120].row.value();
        const auto list = machine.memory().subspan(row.address);
        return row.instruction.mode() == 2 &&
               std::ranges::equal(machine.memory().subspan(atari::word(list[1], list[2]), 40),
                                  centredLine("Flag Day needs 48K, and no cartridge", 40));
    }

private slots:
    void theDiskKeepsTo48KAndABoardTo40K() {
        Random random(48);
        const std::vector<catalog::Puzzle> puzzles(
            40, {randomRwbBoard(random, {32, 32}), "", "", std::string(200, 'x')});
        Disk disk;
        QVERIFY(!catalog::addPack(disk, {}, puzzles).empty());
        DiskPlayer atari(disk);
        atari.begin(GameId::Sweeper);
        atari.sweep();
        atari.returnToMenu();
        atari.push(Direction::Left);
        atari.push(Direction::Down);
        atari.begin(GameId::Rwb);
        QVERIFY(atari.shows(TwinGame(puzzles[0].board, atari::Tv::Pal).picture()));
        QVERIFY(leftAlone(atari.machine(), 0xC000));

        for (const catalog::Board& board :
             {puzzles[0].board, {randomSweeperBoard(random, {30, 16})}}) {
            TwinGame game(board, atari::Tv::Pal);
            game.atari.tap();
            QVERIFY(leftAlone(game.atari.machine(), 0x9C00));
        }
    }

    void anOsMayPassTheInterruptsOn() {
        Random random(800);
        for (const catalog::Board& board : {catalog::Board(randomRwbBoard(random, {9, 9})),
                                            {randomSweeperBoard(random, {20, 11})}}) {
            TwinGame bare(board, atari::Tv::Ntsc);
            TwinGame withOs(board, atari::Tv::Ntsc);
            fitOs(withOs.atari.machine());
            for (TwinGame* game : {&bare, &withOs}) {
                game->perform(Step{Direction::Left});
                game->atari.wait(10);
            }
            QVERIFY(withOs.atari.read(0xCFFF) > 10 && withOs.agrees());
            QVERIFY(bare.atari.nextFrame() == withOs.atari.nextFrame());
        }
    }

    void aSmallerMachineGetsALineOfText() {
        constexpr std::size_t inXex = 6;
        constexpr std::size_t inAtr = 16 + 7;
        Random random(16);
        const Bytes single = *catalog::atariProgram({randomRwbBoard(random, {4, 4})});
        QCOMPARE(single[inXex], 0x95);
        QCOMPARE(Disk().xex()[inXex], 0xBF);
        QCOMPARE(Disk().atr()[inAtr], 0xBF);
        QVERIFY(saysItIsTooSmall(single, inXex));
        QVERIFY(saysItIsTooSmall(Disk().xex(), inXex));
        QVERIFY(saysItIsTooSmall(Disk().atr(), inAtr));
    }
};

FLAGDAY_SUITE(SmallMachinesTest)

} // namespace flagday::screen::testing

#include "small_machines_test.moc"
