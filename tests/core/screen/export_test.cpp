#include "core/atari/xex.h"
#include "core/screen/lettering.h"
#include "tests/core/screen/atari_player.h"
#include "tests/core/screen/boards.h"
#include "tests/support/suite.h"

namespace flagday::screen::testing {

class ExportTest : public QObject {
    Q_OBJECT

    static rwb::Board allRed(Size size) {
        rwb::Board board{Grid<rwb::Square>(size, {rwb::Colour::Red, true}),
                         {size.width / 2, size.height / 2}};
        board.squares[board.player] = rwb::playersSquare;
        return board;
    }

    /// A dig at the start opens it all, unless the mine is next to the start.
    static sweeper::Board oneMine(Size size, Cell mine) {
        sweeper::Board board{Grid<sweeper::Ground>(size), Cell{1, 1}};
        board.ground[mine] = sweeper::Ground::Mine;
        return board;
    }

    static std::array<catalog::Board, 2> largestBoards() {
        return {allRed({32, 32}), oneMine({30, 16}, {29, 15})};
    }

    /// Frames from a change of the joystick up to the first that shows the board as it will stay.
    static int framesToScreen(AtariPlayer atari, atari::Joystick joystick, int watched) {
        const int top = endOfHeader(atari.picture());
        const Rect board{0, top, atari::Frame::width, aboveFooter(atari.picture()).height - top};
        atari.wait(30);
        Pixels before = pixelsOf(atari.nextFrame(), board);
        atari.machine().setJoystick(joystick);
        int lastChange = 0;
        for (int frame = 1; frame <= watched; ++frame) {
            const Pixels shown = pixelsOf(atari.nextFrame(), board);
            lastChange = shown == before ? lastChange : frame;
            before = shown;
        }
        return lastChange;
    }

    static int framesForAStep(const catalog::Board& board, atari::Tv tv) {
        return framesToScreen(TwinGame(board, tv).atari, {.right = true}, 12);
    }

    static int framesForATap(const catalog::Board& board, atari::Tv tv) {
        TwinGame game(board, tv);
        game.perform(hold);
        return framesToScreen(game.atari, {}, 40);
    }

    /// The frames of sound that follow a change of the joystick.
    static int framesOfSound(AtariPlayer atari, atari::Joystick joystick) {
        atari.wait(30);
        atari.machine().setSampleRate(16'000);
        atari.machine().setJoystick(joystick);
        int loud = 0;
        for (int frame = 0; frame < 90; ++frame) {
            atari.nextFrame();
            const auto [low, high] = std::ranges::minmax(atari.machine().samples());
            loud += high - low > 300 ? 1 : 0;
            atari.machine().setJoystick({});
        }
        return loud;
    }

private slots:
    void refusesABoardThatIsTooLarge() {
        for (const Size size : {Size{31, 16}, {30, 17}, {16, 30}}) {
            const auto file = catalog::atariProgram({oneMine(size, {0, 0}), {}, {}});
            QVERIFY(!file);
            QCOMPARE(file.error().size, size);
            QCOMPARE(file.error().largest, (Size{30, 16}));
        }
        QCOMPARE(catalog::checkAtariLimit(allRed({33, 2}))->largest, (Size{32, 32}));
    }

    void loadsClearOfDosAndBasic() {
        for (const catalog::Board& board : largestBoards()) {
            const auto segments = atari::parseXex(*catalog::atariProgram({board, {}, {}}));
            QCOMPARE(segments->back().address, 0x02E0);
            // The check of memory comes first, in page 6, with its INIT address.
            QCOMPARE(segments->front().address, 0x0600);
            for (const atari::Segment& segment :
                 std::span(*segments).subspan(2, segments->size() - 3)) {
                QVERIFY(segment.address >= 0x2000);
                QVERIFY(segment.address + segment.bytes.size() <= 0x9C00);
            }
        }
    }

    void dependsOnNothingThatWasLeftInMemory() {
        Random random(31);
        for (const catalog::Board& board : largestBoards()) {
            const catalog::Puzzle puzzle{board, "Title", "Author"};
            const auto file = *catalog::atariProgram(puzzle);
            AtariPlayer clean(puzzle, atari::Tv::Pal);
            AtariPlayer littered = clean;
            QVERIFY(!clean.machine().load(file));
            QVERIFY(!littered.machine().load(file));
            const auto memory = littered.machine().memory();
            std::ranges::generate(memory, [&] { return random.below(256); });
            const auto segments = atari::parseXex(file);
            for (const atari::Segment& segment : *segments) {
                std::ranges::copy(segment.bytes, &memory[segment.address]);
            }
            for (int frame = 0; frame < 130; ++frame) {
                const atari::Joystick joystick{.right = frame == 60, .button = frame % 70 == 10};
                clean.machine().setJoystick(joystick);
                littered.machine().setJoystick(joystick);
                QVERIFY(clean.nextFrame() == littered.nextFrame());
            }
            QVERIFY(clean.picture().header.counter != catalog::firstPicture(board).header.counter);
        }
    }

    void showsTheTitleAndAuthorFirst() {
        std::set<Pixels> pages;
        for (const auto& [title, author] : {std::pair{"", ""}, {"Maze", ""}, {"Maze", "Me"}}) {
            AtariPlayer atari({allRed({4, 4}), title, author}, atari::Tv::Ntsc);
            pages.insert(pixelsOf(atari.nextFrame(), {0, 0, atari::Frame::width, footerRect.y}));
        }
        QCOMPARE(pages.size(), 3U);
    }

    void writesAnyTextInTheFontsLetters() {
        QCOMPARE(inFontLetters("Crème brûlée {2}\t日本 \\o/"), "CREME BRULEE (2) ?? /O/");
        QCOMPARE(inFontLetters("Żółw’s „Œuvre“ – Čaj 🚩"), "ZOLW'S \"OUVRE\" - CAJ ?");
        QCOMPARE(inFontLetters("\x80\xC3"), "?");
        QCOMPARE(centredLine("a!", 6), (Pixels{0, 0, 33, 1, 0, 0}));
        QCOMPARE(centredLine("abcdefg", 6), (Pixels{33, 34, 35, 14, 14, 14}));
    }

    void keepsTimeOnBothTvsAndStopsAt999() {
        for (const auto& [tv, frames] : {std::pair{atari::Tv::Pal, 499}, {atari::Tv::Ntsc, 599}}) {
            TwinGame game(oneMine({4, 4}, {3, 3}), tv);
            game.atari.wait(frames - 4);
            QCOMPARE(game.atari.picture().header.seconds, 9);
            game.atari.wait(6);
            QCOMPARE(game.atari.picture().header.seconds, 10);
            game.atari.machine().memory()[symbol::seconds] = 998 % 256;
            game.atari.machine().memory()[symbol::seconds + 1] = 998 / 256;
            game.atari.wait(130);
            QCOMPARE(game.atari.picture().header.seconds, 999);
        }
    }

    void putsMovesOnScreenInTime_data() {
        QTest::addColumn<int>("frames");
        QTest::addColumn<int>("most");
        for (const auto& [tv, name] :
             {std::pair{atari::Tv::Pal, "PAL"}, {atari::Tv::Ntsc, "NTSC"}}) {
            const sweeper::Board number = oneMine({30, 16}, {0, 0});
            QTest::addRow("%s cursor", name) << framesForAStep(number, tv) << 3;
            QTest::addRow("%s dig", name) << framesForATap(number, tv) << 3;
            QTest::addRow("%s flood", name) << framesForATap(largestBoards()[1], tv) << 30;
            sweeper::Board trap = oneMine({30, 16}, {15, 8});
            trap.ground[{20, 8}] = sweeper::Ground::Mine;
            trap.start = std::nullopt;
            QTest::addRow("%s loss", name) << framesForATap(trap, tv) << 6;
            QTest::addRow("%s 4x4 step", name) << framesForAStep(allRed({4, 4}), tv) << 3;
            QTest::addRow("%s 32x32 step", name) << framesForAStep(allRed({32, 32}), tv) << 3;
            QTest::addRow("%s 8x8 flip", name) << framesForATap(allRed({8, 8}), tv) << 3;
            QTest::addRow("%s 32x32 flip", name) << framesForATap(allRed({32, 32}), tv) << 30;
        }
    }

    void putsMovesOnScreenInTime() {
        QFETCH(int, frames);
        QFETCH(int, most);
        qInfo("%d frames", frames);
        QVERIFY(frames > 0 && frames <= most);
    }

    void flashesFewerThanThreeTimesASecondHoweverFastTheButton() {
        rwb::Board stripes = allRed({4, 4});
        stripes.squares[{0, 0}].colour = rwb::Colour::Blue;
        for (const catalog::Board& board : {catalog::Board(stripes), {oneMine({4, 4}, {3, 3})}}) {
            TwinGame game(board, atari::Tv::Ntsc);
            std::vector<int> changes;
            Tile before = game.picture().tiles[{0, 0}];
            for (int frame = 0; frame < 300; ++frame) {
                game.atari.machine().setJoystick({.button = frame % 4 < 2});
                game.atari.wait(1);
                if (const Tile tile = game.atari.picture().tiles[{0, 0}];
                    std::exchange(before, tile) != tile) {
                    changes.push_back(frame);
                }
            }
            QVERIFY(changes.size() > 4);
            for (std::size_t index = 3; index < changes.size(); ++index) {
                QVERIFY(changes[index] - changes[index - 3] > 60);
            }
        }
    }

    void soundsEachMoveAndThenFallsSilent() {
        const auto isAbout = [](int frames, int wanted) { return std::abs(frames - wanted) <= 4; };
        TwinGame sweeper(oneMine({4, 4}, {2, 1}), atari::Tv::Pal);
        QCOMPARE(framesOfSound(sweeper.atari, {}), 0);
        QVERIFY(framesOfSound(sweeper.atari, {.left = true}) > 0);
        QVERIFY(framesOfSound(sweeper.atari, {.button = true}) > 0);
        sweeper.perform(Step{Direction::Right});
        QVERIFY(isAbout(framesOfSound(sweeper.atari, {.button = true}), 41));
        const TwinGame rwb(allRed({4, 4}), atari::Tv::Pal);
        QVERIFY(framesOfSound(rwb.atari, {.left = true}) > 0);
        QVERIFY(isAbout(framesOfSound(rwb.atari, {.button = true}), 66));
    }
};

FLAGDAY_SUITE(ExportTest)

} // namespace flagday::screen::testing

#include "export_test.moc"
