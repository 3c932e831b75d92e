#include "tests/ui/support/tour.h"

#include "ui/board/board_panel.h"
#include "ui/editor/commands.h"
#include "ui/editor/open_editor.h"
#include "ui/kit/controls/stepper.h"
#include "ui/library/board_tile.h"
#include "ui/library/packs/pack_page.h"
#include "ui/library/packs/paper_prompt.h"
#include "ui/library/packs/results_page.h"
#include "ui/library/shelf.h"
#include "ui/library/shipped_packs.h"
#include "ui/play/commands.h"
#include "ui/play/live/start_game.h"
#include "ui/play/replay/replay_page.h"
#include "ui/play/replay/replay_tray.h"
#include "ui/players/greeting.h"
#include "ui/steps/steps_page.h"

namespace flagday::test {

namespace {

/// Visits whatever each command opens from the page that `goThere` leads to.
void tourCommands(Player& player, const Visit& visit, const QString& place,
                  const std::function<void()>& goThere) {
    goThere();
    visit(place);
    for (const ui::CommandTable::Entry& entry : player.context().commands.entries()) {
        if (entry.everywhere.checked || entry.spec.id == std::string_view("app.quit") ||
            entry.spec.id == std::string_view(ui::command::newGame) || entry.everywhere.text) {
            continue;
        }
        const QPointer<ui::Surface> before = player.stage().surface();
        player.stage().dispatch(Command{entry.spec.id}, ui::Device::Gamepad);
        Player::settle();
        if (player.stage().surface() != before) {
            visit(player.surface() == ui::menuPromptName ? place + "-menu" : player.surface());
            goThere();
        }
    }
}

/// The first list of tabs on the page.
void tourTabs(Player& player, const Visit& visit) {
    int number = 0;
    for (QPushButton* tab : player.control("tabs")->findChildren<QPushButton*>()) {
        tab->click();
        visit(QString("%1-%2").arg(player.surface()).arg(++number));
    }
}

/// A puzzle with holes, clues and a note, in play and in the editor.
void tourClues(Player& player, const Visit& visit) {
    const catalog::Puzzle puzzle = ui::shippedPacks().at(2).puzzles.at(20);
    ui::startPuzzle(player.context(), puzzle);
    visit("clues");
    const auto run = [&](const char* command) {
        player.stage().dispatch(Command{command}, ui::Device::Gamepad);
        Player::settle();
    };
    const auto visitPrompt = [&](const char* command) {
        run(command);
        visit(player.surface() + "-prompt");
        player.stage().dispatch(Back{}, ui::Device::Gamepad);
    };
    visitPrompt(ui::noteCommand);
    player.stage().goHome();
    ui::editPuzzle(player.context(), puzzle);
    visit("clues-editor");
    run(ui::command::solvePath);
    visit("solve-path");
    for (const char* command :
         {ui::command::writeNote, ui::command::fromLetters, ui::command::fewestClues}) {
        visitPrompt(command);
    }
    player.control("size")->setFocus();
    player.key(Qt::Key_Return);
    visit("resize");
    player.stage().dispatch(Back{}, ui::Device::Gamepad);
    player.window().grab().save(player.folder() + "/window.png");
    run(ui::command::fromPicture);
    player.click("window.png");
    visit("fromPicture");
    player.stage().dispatch(Back{}, ui::Device::Gamepad);
    player.stage().goHome();
}

/// A loss and what can be learnt from it.
void tourReview(Player& player, const Visit& visit) {
    player.open("...*..*/......./...*...");
    for (const Cell cell : {Cell{0, 0}, Cell{4, 0}, Cell{6, 0}}) {
        player.stage().dispatch(Act{Verb::Use, cell}, ui::Device::Keyboard);
        player.wait(Millis(1000));
    }
    visit("verdict");
    player.context().navigator.watch(player.session().record());
    Player::settle();
    player.stage().run(ui::command::nextMark);
    visit("mark");
    player.stage().goHome();
    player.open("7x5x9\nF22HH2H\n12H4HHH\n0124HHH\n001HHHH\n0012HHH\n");
    visit("position");

    Random random(1);
    for (int game = 0; game < 40; ++game) {
        const catalog::Record record{
            {*catalog::deal({GameId::Sweeper, {9, 9}, 10}, {}, random)},
            {},
            {.elapsed = Millis(random.between(30'000, 50'000) - game * 400)}};
        player.context().store.results.finish(
            storage::RoundId::createUuid(), record,
            random.below(60) < 20 + game ? Outcome::Won : Outcome::Lost, {.bbbv = 25}, {});
    }
    player.stage().run(ui::command::scores);
    tourTabs(player, visit);
    player.stage().page()->findChild<ui::Stepper*>()->step(1);
    visit("trends");
}

void tourGame(Player& player, const Visit& visit, const catalog::GameInfo& game) {
    ui::Context& context = player.context();
    const QString key = game.key;
    const catalog::Puzzle puzzle = packBoard(game.id, 7);
    ui::startPuzzle(context, puzzle);
    visit(key + "-lesson");
    player.key(Qt::Key_Return);
    playAlong(player, 2);
    visit(key + "-hint");
    playAlong(player, 1000);
    player.wait(Millis(3000));
    visit(key + "-won");
    if (game.ranksByMoves) {
        player.stage().run(ui::command::compare);
        visit(player.surface());
        player.stage().back();
    }
    player.stage().open(new ui::ReplayPage(context, player.session().record()));
    visit(key + "-replay");
    context.store.library.add(puzzle);
    ui::editPuzzle(context, puzzle);
    player.click(Cell{1, 1});
    visit(key + "-editor");
    context.navigator.tryOnAtari(puzzle);
    player.wait(Millis(600));
    visit(key + "-atari");
    player.stage().goHome();
    visit("unsaved");
    player.stage().surface()->findChildren<QPushButton*>().at(1)->click();
    ui::startPuzzle(context, packBoard(game.id, 9));
    playAlong(player, 2);
}

void tourPacks(Player& player, const Visit& visit) {
    ui::Context& context = player.context();
    const catalog::Record win = player.session().record();
    player.stage().run("file.newPack");
    visit("pack-empty");
    player.click(ui::PackPage::tr("Add boards"));
    for (ui::BoardTile* tile : player.stage().surface()->findChildren<ui::BoardTile*>()) {
        tile->click();
    }
    visit(player.surface());
    player.key(Qt::Key_Escape);
    visit(player.surface());
    player.stage().back();
    visit("library-own-pack");
    player.click(QCoreApplication::translate("flagday::ui::LibraryPage", "Share the pack"));
    visit(player.surface());
    const catalog::Record begun{win.puzzle};
    const std::vector<formats::Contents> files{
        {.title = "Week 1",
         .results =
             formats::Results{"Ann", {{begun, 1'798'804'800'000}, {win, 1'798'805'800'000}}}},
        {.title = "Week 1", .results = formats::Results{"Ben", {{begun}}}}};
    ui::enterResults(context, files);
    ui::openMarkbook(context, storage::markbookKeyOf(files.front()));
    Player::settle();
    visit(player.surface());
    player.click("mark.0");
    visit(player.surface());
    player.key(Qt::Key_Escape);
    ui::askForPaper(context, ui::Shelf::all(context.store).at(3));
    Player::settle();
    visit(player.surface());
    player.key(Qt::Key_Escape);
}

/// It comes last, because Home has one more button from then on.
void tourPlayers(Player& player, const Visit& visit) {
    const auto run = [&](const char* command) {
        player.stage().goHome();
        player.stage().dispatch(Command{command}, ui::Device::Gamepad);
        visit(player.surface());
    };
    ui::Preferences& preferences = player.context().preferences;
    run(ui::command::players);
    for (const char* name : {"Switch", "Gaze", "Mouse"}) {
        player.addPlayer(name, Access::Direct);
    }
    run(ui::command::players);
    run(ui::command::lock);
    player.stage().goHome();
    visit("home-players");
    player.stage().ask(ui::makeGreeting(player.context(), Access::Direct));
    visit(player.surface());
    preferences.set(ui::setting::firstStep, 2);
    player.stage().goHome();
    Player::settle();
    visit("steps-home");
    for (const catalog::GameInfo& game : catalog::games()) {
        player.stage().open(new ui::StepsPage(player.context(), game.id));
        Player::settle();
        player.stage().dispatch(*player.stage().choices().front().action, ui::Device::Switch);
        visit(QString("steps-") + game.key);
    }
}

} // namespace

catalog::Puzzle packBoard(GameId game, std::size_t index) {
    return ui::shippedPacks().at(static_cast<std::size_t>(game)).puzzles.at(index);
}

void playAlong(Player& player, std::size_t moves) {
    player.stage().run(ui::command::showMe);
    const Round& round = player.session().round();
    while (round.moves().size() < moves && round.outcome() == Outcome::Open) {
        player.wait(Millis(200));
    }
    player.stage().run(ui::command::hint);
    Player::settle();
}

void tourEveryPage(Player& player, const Visit& visit) {
    QSet<QString> seen;
    const Visit once = [&](const QString& name) {
        if (!seen.contains(name)) {
            seen << name;
            Player::settle();
            visit(name);
        }
    };
    player.context().preferences.setValue("files/folder", player.folder());
    player.stage().run(ui::command::scores);
    once("scores-empty");
    player.stage().run(ui::command::settings);
    tourTabs(player, once);
    for (const catalog::GameInfo& game : catalog::games()) {
        tourGame(player, once, game);
    }
    tourClues(player, once);
    player.stage().run(ui::command::library);
    tourTabs(player, once);
    player.control("tabs")->findChildren<QPushButton*>().at(1)->click();
    Player::settle();
    emit player.stage().page()->findChild<ui::BoardTile*>()->customContextMenuRequested({});
    once(player.surface());
    player.open("R@/BB");
    player.key(Qt::Key_Left);
    player.wait(Millis(3000));
    once("record");
    tourPacks(player, once);
    tourReview(player, once);
    tourCommands(player, once, "home", [&] { player.stage().goHome(); });
    tourCommands(player, once, "play",
                 [&] { ui::startPuzzle(player.context(), packBoard(GameId::Sweeper, 13)); });
    player.stage().run("game.customSize");
    once(player.surface());
    // The notice of the last command would cover a corner of the next page.
    player.wait(Millis(20'000));
    player.stage().run("game.level6");
    player.click(Cell{9, 9});
    once("expert");
    player.stage().goHome();
    once("home-continue");
    player.click("change.sweeper");
    once("levels");
    player.key(Qt::Key_Escape);
    player.context().navigator.deal({GameId::Sweeper, {120, 90}, 1200, Deal::Random});
    player.click(player.picture().cursor);
    once("huge");
    tourPlayers(player, once);
}

} // namespace flagday::test
