#include "tests/ui/screenshots/album.h"
#include "ui/editor/open_editor.h"
#include "ui/pages/commands.h"
#include "ui/play/commands.h"
#include "ui/play/replay_page.h"
#include "ui/play/starter.h"
#include "ui/shell/language_settings.h"

namespace flagday::test {
namespace {

/// Photographs whatever each command opens from the page that `goThere` leads to.
void takeCommands(const Album& album, Player& player, const QString& place,
                  const std::function<void()>& goThere) {
    goThere();
    album.add(place, player);
    for (const ui::CommandTable::Entry& entry : player.context().commands.entries()) {
        if (entry.everywhere.checked || entry.spec.id == std::string_view("app.quit")) {
            continue;
        }
        const QPointer<ui::Surface> before = player.stage().surface();
        player.stage().dispatch(Command{entry.spec.id}, ui::Device::Gamepad);
        Player::settle();
        if (player.stage().surface() != before) {
            const QString name =
                player.surface() == ui::menuPromptName ? place + "-menu" : player.surface();
            if (!album.has(name)) {
                album.add(name, player);
            }
            goThere();
        }
    }
}

void takeSettings(const Album& album, Player& player) {
    player.stage().run(ui::command::settings);
    int tab = 0;
    for (QPushButton* button :
         player.stage().page()->findChild<QWidget*>("tabs")->findChildren<QPushButton*>()) {
        button->click();
        album.add(QString("settings-%1").arg(++tab), player);
    }
}

} // namespace

void takeEveryPage(const Album& album, const QString& language) {
    Player player(true);
    ui::Context& context = player.context();
    context.preferences.setValue(ui::languageKey, language);
    context.preferences.setValue("files/folder", player.folder());
    takeSettings(album, player);
    for (const catalog::GameInfo& game : catalog::games()) {
        const QString key = game.key;
        const catalog::Puzzle puzzle = packBoard(game.id, 7);
        ui::startPuzzle(context, puzzle);
        album.add(key + "-lesson", player);
        player.key(Qt::Key_Return);
        playAlong(player, 2);
        album.add(key + "-hint", player);
        playAlong(player, 1000);
        player.wait(Millis(3000));
        album.add(key + "-won", player);
        player.stage().open(new ui::ReplayPage(context, player.match().record()));
        album.add(key + "-replay", player);
        ui::editPuzzle(context, puzzle);
        album.add(key + "-editor", player);
        context.navigator.tryOnAtari(puzzle);
        player.wait(Millis(600));
        album.add(key + "-atari", player);
    }
    player.open("R@/BB");
    player.key(Qt::Key_Left);
    player.wait(Millis(3000));
    album.add("record", player);
    takeCommands(album, player, "home", [&] { player.stage().goHome(); });
    takeCommands(album, player, "play",
                 [&] { ui::startPuzzle(context, packBoard(GameId::Sweeper, 9)); });
}

} // namespace flagday::test
