#include "core/play/round.h"
#include "tests/core/screen/boards.h"
#include "tests/core/screen/pixels.h"
#include "tests/support/suite.h"

namespace flagday::screen::testing {

class SweeperScreenTest : public QObject {
    Q_OBJECT

    static constexpr int sweeperTiles = static_cast<int>(Tile::WrongFlag) + 1;

    /// Every tile in turn, so that each also comes in the leftmost columns.
    static Picture legend() {
        Picture picture = plainPicture(GameId::Sweeper, {20, 11}, Tile::Covered);
        for (const Cell cell : picture.tiles.cells()) {
            picture.tiles[cell] = static_cast<Tile>((cell.x + 3 * cell.y) % sweeperTiles);
        }
        return picture;
    }

    static std::vector<Pixels> looksOfTiles(atari::Tv tv) {
        Screen screen(tv);
        screen.show(legend());
        std::vector<Pixels> looks(sweeperTiles);
        for (int tile = 0; tile < sweeperTiles; ++tile) {
            looks[tile] = pixelsOf(screen, {tile, 0});
        }
        return looks;
    }

    /// The cells that look unlike the same tile in the middle of the screen.
    static std::vector<Cell> spoiltCells(atari::Tv tv, Experiment experiment) {
        Screen screen(tv);
        screen.setExperiment(experiment);
        const Picture picture = legend();
        screen.show(picture);
        std::vector<Cell> spoilt;
        for (const Cell cell : picture.tiles.cells()) {
            const int tile = static_cast<int>(picture.tiles[cell]);
            if (pixelsOf(screen, cell) != pixelsOf(screen, {tile < 3 ? tile + 17 : tile, 0})) {
                spoilt.push_back(cell);
            }
        }
        return spoilt;
    }

    static bool showsPicture(const Screen& screen, const Picture& picture,
                             const std::vector<Pixels>& looks) {
        int seen = 0;
        for (const Cell cell : picture.tiles.cells()) {
            if (!screen.rectOf(cell)) {
                continue;
            }
            ++seen;
            const Cell away{cell.x - picture.cursor.x, cell.y - picture.cursor.y + 1};
            const bool underPointer = picture.pointer != Pointer::None && Size{1, 3}.contains(away);
            const auto agree = [&](std::uint8_t shown, std::uint8_t wanted) {
                return shown == wanted || (underPointer && (shown == white || shown == black));
            };
            const Pixels& look = looks[static_cast<int>(picture.tiles[cell])];
            if (!std::ranges::equal(pixelsOf(screen, cell), look, agree)) {
                return false;
            }
        }
        return seen == std::min(picture.tiles.width(), 20) * std::min(picture.tiles.height(), 11);
    }

    /// Mostly digs safe cells and flags mines, so that games run their course.
    static Move likelyMove(const sweeper::Board& board, Cell cell, Random& random) {
        const bool mine = board.ground[cell] == sweeper::Ground::Mine;
        if (random.below(12) == 0) {
            return {random.coin() ? MoveKind::Question
                    : mine        ? MoveKind::Dig
                                  : MoveKind::Flag,
                    cell};
        }
        return {mine ? MoveKind::Flag : MoveKind::Dig, cell};
    }

private slots:
    void drawsEveryTileDifferently() {
        for (const atari::Tv tv : bothTvs) {
            const auto looks = looksOfTiles(tv);
            QCOMPARE(std::set(looks.begin(), looks.end()).size(), looks.size());
        }
    }

    void drawsAThreeSolidAndAOneOnEveryOtherLine() {
        Screen screen(atari::Tv::Pal);
        screen.show(legend());
        const QString empty = "....... ....... ....... ....... ....... ....... .......";
        for (const int parity : {0, 1}) {
            QCOMPARE(artOf(screen.frame(), *screen.rectOf({3, 0}), parity),
                     ".####.. ....##. ....##. ..###.. ....##. ....##. .####..");
        }
        QCOMPARE(artOf(screen.frame(), *screen.rectOf({1, 0}), 0), empty);
        QCOMPARE(artOf(screen.frame(), *screen.rectOf({1, 0}), 1),
                 "..###.. .####.. ..###.. ..###.. ..###.. ..###.. .#####.");
    }

    void givesEachDigitAColourOrAMixtureOfItsOwn() {
        for (const atari::Tv tv : bothTvs) {
            const auto looks = looksOfTiles(tv);
            std::set<std::set<std::uint8_t>> inks;
            std::set<std::uint8_t> colours;
            for (int digit = 1; digit <= 7; ++digit) {
                inks.insert(coloursOf(looks[digit]));
                colours.merge(coloursOf(looks[digit]));
            }
            QCOMPARE(inks.size(), 7U);
            QCOMPARE(colours.size(), 5U);
        }
    }

    void keepsTilesFlagsDigitsAndTheCursorApart() {
        for (const atari::Tv tv : bothTvs) {
            const auto looks = looksOfTiles(tv);
            const auto inksOf = [&](Tile tile) { return coloursOf(looks[static_cast<int>(tile)]); };
            for (const std::uint8_t tile : inksOf(Tile::Covered)) {
                QVERIFY(contrastOf(tv, tile, white) > 3);
                QVERIFY(contrastOf(tv, tile, *inksOf(Tile{1}).begin()) > 3);
            }
            // A flag is yellow, and none of a 3's lines is.
            const auto isYellow = [tv](std::uint8_t ink) {
                return rgbOf(tv, ink).green > rgbOf(tv, ink).blue + 60;
            };
            QVERIFY(std::ranges::any_of(inksOf(Tile::Flag), isYellow));
            QVERIFY(std::ranges::none_of(inksOf(Tile{3}), isYellow));
        }
    }

    void coloursOneBlueTwoGreenAndThreeRedOnBothTvs() {
        for (const atari::Tv tv : bothTvs) {
            const auto looks = looksOfTiles(tv);
            const auto ink = [&](int digit) {
                const std::set<std::uint8_t> both = coloursOf(looks[digit]);
                const Rgb even = rgbOf(tv, *both.begin());
                const Rgb odd = rgbOf(tv, *both.rbegin());
                return Rgb{(even.red + odd.red) / 2, (even.green + odd.green) / 2,
                           (even.blue + odd.blue) / 2};
            };
            QVERIFY(ink(1).blue > std::max(ink(1).red, ink(1).green) + 30);
            QVERIFY(ink(2).green > std::max(ink(2).red, ink(2).blue) + 30);
            QVERIFY(ink(3).red > std::max(ink(3).green, ink(3).blue) + 30);
        }
    }

    void keepsTheHeaderAndTheTallestBoardWithinWhatAnNtscSetShows() {
        Screen screen(atari::Tv::Ntsc);
        screen.show(legend());
        const Rect cropped{0, 0, atari::Frame::width, 32 - atari::firstPictureLine};
        const Pixels top = pixelsOf(screen.frame(), cropped);
        QCOMPARE(std::set(top.begin(), top.end()).size(), 1U);
        // A tile's last two lines are the gap below it.
        const Rect board = screen.boardRect();
        QCOMPARE(atari::firstPictureLine + board.y + board.height - 2, 224);
    }

    void glitchesOnlyWithFourRegistersAndPlayerDma() {
        for (const atari::Tv tv : bothTvs) {
            QVERIFY(spoiltCells(tv, {.fourRegisters = false, .playerDma = true}).empty());
            QVERIFY(spoiltCells(tv, {.fourRegisters = false, .playerDma = false}).empty());
            QVERIFY(spoiltCells(tv, {.fourRegisters = true, .playerDma = false}).empty());
            std::set<int> columns;
            for (const Cell cell : spoiltCells(tv, {.fourRegisters = true, .playerDma = true})) {
                columns.insert(cell.x);
            }
            QCOMPARE(columns, (std::set{0, 1}));
        }
    }

    void givesTheOneASecondColourWithFourRegisters() {
        Screen screen(atari::Tv::Pal);
        screen.setExperiment({.fourRegisters = true});
        screen.show(legend());
        QCOMPARE(coloursOf(pixelsOf(screen, {1, 0})).size(), 2U);
    }

    void agreesWithTheBoardThroughWholeGames() {
        Random random(3);
        std::set<Outcome> endings;
        for (const atari::Tv tv : bothTvs) {
            const auto looks = looksOfTiles(tv);
            Screen screen(tv);
            for (const Size size : {Size{2, 2}, {5, 4}, {6, 6}, {10, 8}, {30, 16}, {21, 40}}) {
                const sweeper::Board board = randomSweeperBoard(random, size);
                Round round(catalog::startGame(board, RuleSet::Modern));
                round.setPaused(false, {});
                while (round.outcome() == Outcome::Open) {
                    const InputState inputState{.cursor = size.cellAt(random.below(size.area()))};
                    if (round.play(likelyMove(board, inputState.cursor, random), {}) ==
                        Event::None) {
                        continue;
                    }
                    round.setPaused(random.below(10) == 0, {});
                    const Picture picture = round.picture(inputState, {});
                    round.setPaused(false, {});
                    screen.show(picture);
                    QVERIFY(showsPicture(screen, picture, looks));
                }
                endings.insert(round.outcome());
            }
        }
        QCOMPARE(endings.size(), 2U);
    }

    void followsTheCursorOverTheLargestBoard() {
        Random random(4);
        Picture picture = plainPicture(GameId::Sweeper, {255, 255}, Tile::Covered);
        std::ranges::generate(picture.tiles,
                              [&] { return static_cast<Tile>(random.below(sweeperTiles)); });
        const auto looks = looksOfTiles(atari::Tv::Ntsc);
        Screen screen(atari::Tv::Ntsc);
        for (const Cell cursor :
             {Cell{0, 0}, {254, 254}, {128, 31}, {127, 32}, {0, 254}, {254, 0}}) {
            picture.cursor = cursor;
            screen.show(picture);
            QVERIFY(screen.rectOf(cursor));
            QVERIFY(showsPicture(screen, picture, looks));
        }
    }

    void scrollsOnlyNearTheEdgeAndNotWhenPaused() {
        Picture picture = plainPicture(GameId::Sweeper, {30, 16}, Tile::Covered);
        Screen screen(atari::Tv::Pal);
        const auto cornerWith = [&](Cell cursor) {
            picture.cursor = cursor;
            screen.show(picture);
            return screen.cellAt(8, endOfHeader(picture)).value();
        };
        QCOMPARE(cornerWith({0, 0}), (Cell{0, 0}));
        QCOMPARE(cornerWith({17, 8}), (Cell{0, 0}));
        QCOMPARE(cornerWith({18, 9}), (Cell{1, 1}));
        QCOMPARE(cornerWith({29, 15}), (Cell{10, 5}));
        QCOMPARE(cornerWith({12, 7}), (Cell{10, 5}));
        QCOMPARE(cornerWith({11, 6}), (Cell{9, 4}));
        picture.header.status = Status::Paused;
        QCOMPARE(cornerWith({0, 0}), (Cell{9, 4}));
    }

    void leavesTheDigitUnderThePointerWhole() {
        Screen screen(atari::Tv::Pal);
        for (int digit = 1; digit <= 8; ++digit) {
            Picture picture = plainPicture(GameId::Sweeper, {3, 3}, static_cast<Tile>(digit));
            picture.pointer = Pointer::Arrow;
            screen.show(picture);
            Pixels framed = pixelsOf(screen, picture.cursor);
            QVERIFY(coloursOf(framed).contains(white));
            std::ranges::replace(framed, white, black);
            QVERIFY(framed == pixelsOf(screen, {2, 2}));
        }
    }

    void drawsEachPointerDifferentlyAtTheCursor() {
        Picture picture = plainPicture(GameId::Sweeper, {9, 9}, Tile::Covered);
        picture.cursor = {3, 5};
        Screen screen(atari::Tv::Pal);
        std::set<Pixels> looks;
        for (const Pointer pointer :
             {Pointer::Arrow, Pointer::Broom, Pointer::Flag, Pointer::PlainTile, Pointer::None}) {
            picture.pointer = pointer;
            screen.show(picture);
            const Pixels look = pixelsOf(screen, picture.cursor);
            QCOMPARE(coloursOf(look).contains(white), pointer != Pointer::None);
            looks.insert(look);
        }
        QCOMPARE(looks.size(), 5U);
    }
};

FLAGDAY_SUITE(SweeperScreenTest)

} // namespace flagday::screen::testing

#include "sweeper_screen_test.moc"
