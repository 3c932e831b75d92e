#include "ui/players/players_page.h"

#include "ui/art/editor_icons.h"
#include "ui/art/icons.h"
#include "ui/art/player_pictures.h"
#include "ui/kit/commands/command_ids.h"
#include "ui/kit/controls/picture_button.h"
#include "ui/kit/players.h"
#include "ui/players/player_sheet.h"

#include <QBoxLayout>

namespace flagday::ui {

PlayersPage::PlayersPage(Context& context)
    : Page("players"), context_(context), tiles_(makeGrid(10)), removed_(makeRow({})),
      editing_(makeButton(
          tr("Edit the players"), [this] { showPlayers(); }, editor_icons::pencil)) {
    editing_->setCheckable(true);
    QVBoxLayout* body = layOutTitled(tr("Who is playing?"));
    body->addLayout(tiles_, 1);
    body->addLayout(removed_);
    body->addLayout(
        makeRow({nullptr,
                 makeButton(
                     tr("Add a player"), [this] { askForNewPlayer(context_); }, icons::plus),
                 editing_, nullptr}));
    connect(&context.players, &Players::changed, this, &PlayersPage::showPlayers);
    showPlayers();
}

void PlayersPage::showPlayers() {
    clearLayout(tiles_);
    clearLayout(removed_);
    removed_->addStretch();
    for (storage::PlayerEntry player : context_.players.roster().all()) {
        const QString name = Players::nameOf(player);
        if (std::exchange(player.removed, false)) {
            QPushButton* back = makeButton(
                tr("Bring back %1").arg(name), [this, player] { updatePlayer(context_, player); },
                icons::undo);
            removed_->addWidget(styled(back, "link"));
            continue;
        }
        const bool current = player.id == context_.players.current().id;
        const bool editing = editing_->isChecked();
        const auto choose = [=, this] {
            if (editing) {
                askToEditPlayer(context_, player);
            } else if (current) {
                context_.stage.goHome();
            } else {
                emit context_.players.changeWanted(player.id);
            }
        };
        const QString caption = editing   ? tr("Edit %1").arg(name)
                                : current ? tr("%1 (playing)").arg(name)
                                          : name;
        auto* tile = new PictureButton(caption, TextStyle::Heading, choose);
        tile->picture().paintWith(context_.preferences,
                                  std::bind_front(paintPlayerPicture, player.picture));
        tiles_->addWidget(tile);
        if (current && !editing) {
            focusOn(tile);
        }
    }
    removed_->addStretch();
    emit refreshed();
}

void addPlayersCommand(Context& context) {
    const auto alone = [&context] { return context.players.roster().all().size() == 1; };
    context.commands.add(
        {command::players, QT_TRANSLATE_NOOP("Commands", "P&layers"), Menu::File, 80},
        {.run =
             [&context, alone] {
                 alone() ? askForNewPlayer(context) : context.stage.open(new PlayersPage(context));
             },
         .text = [alone] { return alone() ? PlayersPage::tr("Add a p&layer…") : QString(); }});
}

} // namespace flagday::ui
