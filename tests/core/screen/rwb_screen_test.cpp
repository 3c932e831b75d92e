#include "tests/core/screen/boards.h"
#include "tests/core/screen/pixels.h"
#include "tests/support/suite.h"

namespace flagday::screen::testing {

class RwbScreenTest : public QObject {
    Q_OBJECT

    /// The square that a viewer would take a colour for.
    static std::optional<Tile> squareOf(Rgb colour) {
        const auto [red, green, blue] = colour;
        if (std::min({red, green, blue}) > 170) {
            return Tile::White;
        }
        if (red > std::max(green, blue) + 50) {
            return Tile::Red;
        }
        return blue > red + green ? std::optional(Tile::Blue) : std::nullopt;
    }

    static bool isYellow(Rgb colour) {
        return std::min(colour.red, colour.green) > colour.blue + 60;
    }

    static bool showsPicture(const Screen& screen, const Picture& picture) {
        for (const Cell cell : picture.tiles.cells()) {
            const Rect rect = screen.rectOf(cell).value();
            const auto colourAt = [&](int x, int y) {
                return rgbOf(screen.machine().tv(), screen.frame().at(rect.x + x, rect.y + y));
            };
            // A square's last pixel each way is a gap. The smallest markers cover their corner.
            const Rgb corner = colourAt(0, 0);
            const Rgb farCorner = colourAt(rect.width - 3, rect.height - 3);
            const bool marked = isYellow(colourAt(rect.width / 2 - 1, rect.height / 2 - 1));
            const bool coloured = squareOf(corner) == picture.tiles[cell] &&
                                  squareOf(farCorner) == picture.tiles[cell];
            if (marked != (cell == picture.cursor) || !(coloured || (marked && isYellow(corner)))) {
                return false;
            }
        }
        return true;
    }

private slots:
    void agreesWithTheBoardThroughWholeGames() {
        Random random(5);
        std::set<Outcome> endings;
        for (const atari::Tv tv : bothTvs) {
            Screen screen(tv);
            for (const Size size : {Size{2, 2}, {3, 2}, {2, 3}, {8, 8}, {13, 5}, {19, 17}}) {
                const auto game = catalog::startGame(randomRwbBoard(random, size), {});
                for (int turn = 0; game->outcome() == Outcome::Open; ++turn) {
                    InputState inputState;
                    const Action action = random.below(6) == 0
                                              ? Action(Act{Verb::Mark, {}})
                                              : Step{allDirections.at(random.below(4))};
                    game->play(std::get<Move>(game->interpret(action, inputState)));
                    if (turn == 30 && game->outcome() == Outcome::Open) {
                        game->giveUp();
                    }
                    screen.show(game->picture(inputState));
                    QVERIFY(showsPicture(screen, game->picture(inputState)));
                }
                endings.insert(game->outcome());
            }
        }
        QCOMPARE(endings.size(), 2U);
    }

    void fitsEverySizeBetweenHeaderAndFooter() {
        Random random(6);
        Screen screen(atari::Tv::Pal);
        for (int side = 2; side <= 32; ++side) {
            for (const Size size : {Size{side, side}, {side, 34 - side}}) {
                const Picture picture = catalog::firstPicture(randomRwbBoard(random, size));
                screen.show(picture);
                QVERIFY(showsPicture(screen, picture));
                const Rect last = *screen.rectOf({size.width - 1, size.height - 1});
                QVERIFY(screen.rectOf({0, 0})->y >= endOfHeader(picture));
                QVERIFY(last.y + last.height <= aboveFooter(picture).height);
                QCOMPARE(last.width, last.height);
            }
        }
    }

    void tellsRedFromBlueByBrightnessInEverySize() {
        for (const atari::Tv tv : bothTvs) {
            Screen screen(tv);
            for (int side = 3; side <= 32; ++side) {
                Picture picture = plainPicture(GameId::Rwb, {side, side}, Tile::Blue);
                picture.tiles[{0, 0}] = Tile::Red;
                screen.show(picture);
                const std::uint8_t red = pixelsOf(screen, {0, 0}).front();
                const std::uint8_t blue = pixelsOf(screen, {1, 0}).front();
                const bool striped = coloursOf(pixelsOf(screen, {0, 0})).contains(white);
                QCOMPARE(striped, side <= 16);
                QVERIFY(contrastOf(tv, red, blue) > (striped ? 2.6 : 3));
                // With no sparkle or size to mark it, a blue square must stand out from the black
                // gaps.
                QVERIFY(striped || contrastOf(tv, blue, 0) > 1.7);
                // A monochrome set shows the luminance alone.
                QVERIFY(contrastOf(tv, red % 16, blue % 16) > 3);
                QVERIFY(contrastOf(tv, red % 16, white) > 2.3);
            }
        }
    }

    void stripesRedAndSparklesOnlyALargeBlue() {
        Screen screen(atari::Tv::Pal);
        for (const int side : {3, 6, 8, 9, 12, 16}) {
            Picture picture = plainPicture(GameId::Rwb, {side, side}, Tile::White);
            picture.tiles[{1, 0}] = Tile::Red;
            picture.tiles[{2, 0}] = Tile::Blue;
            screen.show(picture);
            QCOMPARE(coloursOf(pixelsOf(screen, {0, 0})), std::set{white});
            QCOMPARE(coloursOf(pixelsOf(screen, {1, 0})).size(), 2U);
            QCOMPARE(coloursOf(pixelsOf(screen, {2, 0})).contains(white), side < 12);
        }
    }

    void coloursTheHeaderWithItsDli() {
        Screen screen(atari::Tv::Pal);
        screen.show(plainPicture(GameId::Rwb, {4, 4}, Tile::White));
        const Rect timer{264, 8 + inset, 48, 16};
        QCOMPARE(coloursOf(pixelsOf(screen.frame(), timer)).size(), 4U);
        screen.machine().setLayers({.dli = false});
        screen.redraw();
        QCOMPARE(coloursOf(pixelsOf(screen.frame(), timer)).size(), 2U);
    }
};

FLAGDAY_SUITE(RwbScreenTest)

} // namespace flagday::screen::testing

#include "rwb_screen_test.moc"
