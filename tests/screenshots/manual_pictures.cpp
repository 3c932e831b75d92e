#include "core/atari/machine.h"
#include "core/catalog/atari_disk.h"
#include "core/catalog/games.h"
#include "core/screen/screen.h"
#include "core/sweeper/guess/guess.h"
#include "core/sweeper/rules.h"
#include "core/sweeper/solver/odds.h"
#include "tests/screenshots/album.h"
#include "tests/ui/support/switch_player.h"
#include "ui/editor/open_editor.h"
#include "ui/kit/commands/command_ids.h"
#include "ui/library/packs/pack_page.h"
#include "ui/play/live/game_session.h"
#include "ui/play/live/start_game.h"
#include "ui/play/replay/replay_tray.h"
#include "ui/preview/inspector/cycle_strip.h"
#include "ui/preview/tube.h"
#include "ui/preview/tv_view.h"
#include <QTest>

namespace flagday::test {
namespace {

constexpr QSize manualWindow{1200, 720};
constexpr std::size_t starsAndStripes = 34;
constexpr std::size_t wishingStar = 14;

void takeGames(const Album& album) {
    Player player;
    player.window().resize(manualWindow);
    ui::startPuzzle(player.context(), packBoard(GameId::Sweeper, wishingStar));
    playAlong(player, 14);
    album.add("sweeper", player);
    ui::startPuzzle(player.context(), packBoard(GameId::Rwb, starsAndStripes + 1));
    playAlong(player, 24);
    album.add("rwb", player);
    player.open("@.*..../......./*....../.....*./...***.");
    player.click(Cell{0, 0});
    while (player.control("Read again") == nullptr) {
        player.key(Qt::Key_H);
    }
    album.add("proof", player);
    player.stage().run("file.library");
    album.add("library", player);
    ui::editPuzzle(player.context(), packBoard(GameId::Rwb, starsAndStripes));
    album.add("editor", player);
    player.stage().run("share.all");
    album.add("share", player);
}

/// Plays by the nearest safe cell or the best guess, with a pause before each guess.
void takeReview(const Album& album) {
    Player player;
    player.window().resize(manualWindow);
    player.context().navigator.deal({GameId::Sweeper, {30, 16}, 99, Deal::Random});
    Cell last{3, 3};
    player.click(last);
    while (player.session().round().outcome() == Outcome::Open) {
        sweeper::State state(std::get<sweeper::Board>(player.session().puzzle().board),
                             RuleSet::Modern);
        std::ranges::for_each(player.session().round().movesInForce(),
                              [&](Move move) { apply(state, move); });
        Budget budget(sweeper::oddsSteps);
        const sweeper::Counsel advice = *counsel(positionOf(state), budget);
        const auto distance = [last](Cell cell) {
            return std::hypot(cell.x - last.x, cell.y - last.y);
        };
        last = advice.guess ? advice.guess->cell : std::ranges::min(advice.safe, {}, distance);
        player.wait(Millis(advice.guess ? 2500 : 250));
        QTest::mouseMove(player.window().windowHandle(),
                         player.view().viewport()->mapTo(&player.window(), player.pointOf(last)));
        player.wait(Millis(100));
        player.click(last);
    }
    player.context().navigator.watch(player.session().record());
    Player::settle();
    player.stage().run(ui::command::toEnd);
    player.stage().run(ui::command::previousMark);
    player.wait(Millis(1000));
    album.add("review", player);
}

void takeInspector(const Album& album) {
    Player player;
    player.window().resize(manualWindow);
    player.stage().run("preview.inspect");
    album.add("preview-inspector", player);
    player.click("DLI code");
    album.add("preview-handler", player);
    player.click("Picture");

    QList<QImage> corners;
    const auto addCorner = [&] {
        auto& tv = *player.stage().page()->findChild<ui::TvView*>();
        corners << photograph(player, tv).copy(tv.fromFrame().mapRect(QRect(0, 39, 136, 150)));
    };
    QList<QImage> strips;
    const auto addStrip = [&] {
        strips << photograph(player, *player.stage().page()->findChild<ui::CycleStrip*>());
    };
    player.click("DLI");
    addCorner();
    player.click("DLI");
    addCorner();
    addStrip();
    player.click("Four colour registers");
    addCorner();
    addStrip();
    player.click("P/M");
    addStrip();
    album.add("preview-dli", joinImages(corners, Qt::Horizontal));
    album.add("preview-cycles", joinImages(strips, Qt::Vertical));
}

void takeExport(const Album& album) {
    const auto imageOf = [](const atari::Frame& frame) {
        return ui::tubeImage(frame, {}, {atari::Frame::width, atari::Frame::height});
    };
    atari::Machine machine(atari::Tv::Pal);
    screen::Disk disk;
    catalog::addPack(disk, {"Shapes for Friday"},
                     std::array{packBoard(GameId::Sweeper, wishingStar)});
    auto fault = machine.load(disk.xex());
    for (int frame = 0; frame < 30 && !fault; ++frame) {
        fault = machine.runFrame();
    }
    QList<QImage> screens{imageOf(machine.frame())};
    for (const catalog::DealRequest& request : {catalog::DealRequest{GameId::Sweeper, {18, 11}, 40},
                                                catalog::DealRequest{GameId::Rwb, {8, 8}}}) {
        screen::Screen screen(atari::Tv::Pal);
        screen.show(catalog::showcase(request));
        screens << imageOf(screen.frame());
    }
    album.add("atari-export", joinImages(screens, Qt::Horizontal));
}

/// The largest boards, as a monochrome set shows them.
void takeGrey(const Album& album) {
    QList<QImage> screens;
    for (const catalog::DealRequest& request : {catalog::DealRequest{GameId::Sweeper, {30, 16}, 99},
                                                catalog::DealRequest{GameId::Rwb, {16, 16}},
                                                catalog::DealRequest{GameId::Rwb, {32, 32}}}) {
        screen::Screen screen(atari::Tv::Pal);
        screen.show(catalog::showcase(request));
        atari::Frame frame = screen.frame();
        for (std::uint8_t& code : frame.pixels) {
            code %= 16;
        }
        screens << ui::tubeImage(frame, {}, {atari::Frame::width, atari::Frame::height});
    }
    album.add("atari-grey", joinImages(screens, Qt::Horizontal));
}

void takeAccess(const Album& album) {
    Grid<Tile> everyTile({tileCount, 1});
    for (const Cell cell : everyTile.cells()) {
        everyTile[cell] = static_cast<Tile>(cell.x);
    }
    const auto paintSet = [&](ui::Tiles tiles) {
        return ui::TileSet(40, {.tiles = tiles}).paint(everyTile, {0, 0, tileCount, 1});
    };
    album.add("high-contrast",
              joinImages({paintSet(ui::Tiles::Atari), paintSet(ui::Tiles::ClassicGrey),
                          paintSet(ui::Tiles::HighContrast)},
                         Qt::Vertical));
    {
        Player player;
        player.click("Settings");
        player.click("Keys and gamepad");
        album.add("gamepad-settings", player);
    }
    {
        Player player;
        storage::Store& store = player.context().store;
        const storage::PackId pack = *store.packs.create("Shapes for Friday", "");
        for (std::size_t index = 11; index < 16; ++index) {
            const catalog::Puzzle puzzle = packBoard(GameId::Sweeper, index);
            store.seenBoards.remember(puzzle.board, storage::Exposure::Edited);
            store.packs.add(pack, *store.library.board(*store.library.add(puzzle)));
        }
        player.stage().open(new ui::PackPage(player.context(), *store.packs.find(pack)));
        album.add("pack", player);
    }
    {
        Player player;
        player.context().preferences.set(ui::setting::dwell, true);
        ui::startPuzzle(player.context(), packBoard(GameId::Sweeper, 2));
        Player::settle();
        QTest::mouseMove(player.window().windowHandle(),
                         player.view().viewport()->mapTo(&player.window(),
                                                         player.pointOf(player.picture().cursor)));
        player.wait(Millis(800));
        album.add("dwell", player);
    }
    SwitchPlayer player;
    ui::startPuzzle(player.context(), packBoard(GameId::Sweeper, wishingStar));
    if (player.choose(player.picture().cursor)) {
        player.step();
        album.add("one-switch", player);
    }
}

void takePlayers(const Album& album) {
    SwitchPlayer player(true);
    player.addPlayer("Dog", Access::Switch);
    player.addPlayer("Owl", Access::Dwell);
    player.context().players.roster().update({storage::firstPlayer, "Cat"});
    player.stage().run(ui::command::players);
    album.add("players", player);
    player.stage().goHome();
    player.context().preferences.set(ui::setting::firstStep, 1);
    Player::settle();
    if (player.choose("Red, White and Blue")) {
        player.tap();
        album.add("first-steps", player);
    }
}

} // namespace

void takeManualPictures(const Album& album) {
    takeGames(album);
    takeReview(album);
    takeInspector(album);
    takeExport(album);
    takeGrey(album);
    takeAccess(album);
    takePlayers(album);
}

} // namespace flagday::test
