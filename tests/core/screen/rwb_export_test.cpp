#include "tests/core/screen/atari_player.h"
#include "tests/core/screen/boards.h"
#include "tests/support/suite.h"

namespace flagday::screen::testing {

class RwbExportTest : public QObject {
    Q_OBJECT

    static bool isAsking(const AtariPlayer& atari) {
        const Picture picture = atari.picture();
        return picture.header.status == Status::Paused && picture.pointer == Pointer::None &&
               picture.tiles.count(Tile::White) == picture.tiles.size().area();
    }

    /// With the button held and the question on screen.
    static void answer(TwinGame& game, bool yes) {
        game.atari.perform(release);
        if (yes) {
            game.atari.perform(Step{Direction::Right});
            game.rules->giveUp();
        }
        game.atari.tap();
    }

    /// Random joystick input, and then giving up. Stops early if `check` fails after any action.
    static bool playOut(TwinGame& game, int actions, Random& random,
                        const std::function<bool()>& check) {
        for (int done = 0; game.open() && check(); ++done) {
            const bool holding = game.inputState.button == InputState::ButtonState::Holding;
            const bool enough = done >= actions;
            Action action = Step{enough ? Direction::Up : allDirections.at(random.below(4))};
            if (!holding && (enough || random.below(5) == 0)) {
                action = hold;
            } else if (holding && !enough && random.below(5) != 0) {
                action = release;
            }
            if (std::holds_alternative<Command>(game.perform(action))) {
                if (!isAsking(game.atari)) {
                    return false;
                }
                answer(game, enough);
            }
        }
        return !game.open() && check();
    }

private slots:
    void followsTheRulesThroughRandomGames() {
        Random random(21);
        std::map<Status, int> games;
        for (int index = 0; index < 250; ++index) {
            const Size largest = index % 30 == 0 ? Size{32, 32}
                                 : index % 2     ? Size{4, 4}
                                                 : Size{3, 2};
            TwinGame game(randomRwbBoard(random, randomSize(random, largest)),
                          bothTvs.at(random.below(2)));
            std::set<Status> met;
            const auto agrees = [&] {
                met.insert(game.picture().header.status);
                return game.agrees();
            };
            QVERIFY2(playOut(game, 25, random, agrees), qPrintable(QString::number(index)));
            game.playAgain();
            QVERIFY(game.agrees());
            std::ranges::for_each(met, [&](Status status) { ++games[status]; });
        }
        for (const Status status : {Status::Won, Status::Lost, Status::Hopeless}) {
            QVERIFY(games[status] >= 10);
        }
    }

    /// The 6502 keeps a running tally where C++ counts afresh, and here it passes a byte's range.
    void judgesLargeBoardsAsTheRulesDo() {
        for (const int ones : {0, 383, 384, 510, 511, 512, 513, 640, 1023}) {
            rwb::Board board{Grid<rwb::Square>({32, 32}, rwb::playersSquare), {31, 31}};
            for (int index = 0; index < 1023; ++index) {
                const Cell cell = board.squares.size().cellAt(index);
                const bool blue = (index < ones) != ((cell.x + cell.y) % 2 == 1);
                board.squares[cell].colour = blue ? rwb::Colour::Blue : rwb::Colour::Red;
            }
            TwinGame game(board, atari::Tv::Pal);
            QCOMPARE(game.picture().header.status == Status::Playing, ones == 511 || ones == 512);
            QVERIFY(game.agrees());
        }
    }

    void looksLikeThePreviewAtEveryMove() {
        Random random(22);
        for (const atari::Tv tv : bothTvs) {
            TwinGame game(randomRwbBoard(random, {11, 7}), tv);
            Screen preview(tv);
            QVERIFY(playOut(game, 30, random, [&] { return game.atari.looksLike(preview); }));
        }
    }

    void takesAHeldStickOnceAndADiagonalNotAtAll() {
        rwb::Board board{Grid<rwb::Square>({8, 8}), {0, 0}};
        board.squares[board.player] = rwb::playersSquare;
        TwinGame game(board, atari::Tv::Pal);
        const auto playerAfter = [&](atari::Joystick joystick) {
            game.atari.machine().setJoystick(joystick);
            game.atari.wait(40);
            return game.atari.picture().cursor;
        };
        QCOMPARE(playerAfter({.right = true}), (Cell{1, 0}));
        QCOMPARE(playerAfter({.down = true, .right = true}), (Cell{1, 0}));
        QCOMPARE(playerAfter({.right = true}), (Cell{1, 0}));
        QCOMPARE(playerAfter({.down = true}), (Cell{1, 1}));
    }

    void runsTheClockFromTheFirstTryButNotWhileAsking() {
        Random random(23);
        TwinGame game(rwb::deal({6, 6}, Deal::Fair, Cell{2, 2}, random), atari::Tv::Pal);
        const auto secondsAfter = [&](int frames) {
            game.atari.wait(frames);
            return game.atari.picture().header.seconds;
        };
        QCOMPARE(secondsAfter(75), 0);
        game.perform(Step{Direction::Left});
        QCOMPARE(secondsAfter(60), 1);
        game.perform(hold);
        game.perform(Step{Direction::Up});
        QCOMPARE(secondsAfter(100), 1);
        answer(game, false);
        QCOMPARE(secondsAfter(50), 2);
    }
};

FLAGDAY_SUITE(RwbExportTest)

} // namespace flagday::screen::testing

#include "rwb_export_test.moc"
