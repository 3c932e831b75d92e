#include "ui/players/player_sheet.h"

#include "ui/art/player_pictures.h"
#include "ui/kit/commands/command_ids.h"
#include "ui/kit/controls/stepper.h"
#include "ui/kit/controls/widgets.h"
#include "ui/kit/players.h"
#include "ui/kit/ways_of_playing.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace flagday::ui {
namespace {

/// A name and a row of pictures.
class PlayerSheet final : public Prompt {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::PlayerSheet)

public:
    PlayerSheet(Context& context, const QString& title, const storage::PlayerEntry& player)
        : Prompt(title, {}, 36), context_(context), player_(player),
          name_(new QLineEdit(player.name)) {
        setObjectName("playerSheet");
        name_->setObjectName("name");
        name_->setAccessibleName(tr("Name"));
        name_->setMaxLength(storage::longestPlayerName);
        body()->addLayout(makeLabelled(tr("Name"), name_));
        body()->addWidget(makePictures());
    }

    /// `save` is given the player as the sheet has them, and says whether that worked.
    void ask(const QString& answer, const std::function<bool(const storage::PlayerEntry&)>& save,
             const std::function<void()>& then = {}) {
        const auto accepts = [this, save] {
            player_.name = name_->text().simplified();
            if (player_.name.isEmpty()) {
                context_.stage.notify(tr("A player needs a name."));
            } else if (save(player_)) {
                return true;
            }
            focusOn(name_);
            return false;
        };
        connect(name_, &QLineEdit::returnPressed, addAnswerIf(answer, accepts, then),
                &QPushButton::click);
        addCancel();
        focusOn(name_);
        context_.stage.ask(this);
    }

private:
    QWidget* makePictures() {
        const std::array<QString, playerPictureCount> names{tr("Cat"),  tr("Dog"),  tr("Owl"),
                                                            tr("Frog"), tr("Fish"), tr("Rabbit"),
                                                            tr("Bear"), tr("Robot")};
        auto* pictures = new QWidget;
        pictures->setAccessibleName(tr("Picture"));
        pictures->setLayout(makeRow({}));
        for (int index = 0; index < playerPictureCount; ++index) {
            QPushButton* button = makeIconButton({}, names.at(index), {});
            connect(button, &QPushButton::clicked, this, [=, this] {
                player_.picture = index;
                for (QPushButton* each : pictures->findChildren<QPushButton*>()) {
                    each->setChecked(each == button);
                }
            });
            setIconSide(withPicture(styled(button, "swatch"), index, context_.preferences.look()),
                        2.8);
            makeOption(button, Option::Pick);
            button->setChecked(index == player_.picture % playerPictureCount);
            pictures->layout()->addWidget(button);
        }
        return pictures;
    }

    Context& context_;
    storage::PlayerEntry player_;
    QLineEdit* name_;
};

int leastUsedPicture(const std::vector<storage::PlayerEntry>& players) {
    std::array<int, playerPictureCount> uses{};
    for (const storage::PlayerEntry& player : players) {
        ++uses.at(player.picture % playerPictureCount);
    }
    return static_cast<int>(std::ranges::min_element(uses) - uses.begin());
}

/// The name on new scores follows the player's, unless they have chosen another for it.
void renameOnScores(Context& context, const storage::PlayerEntry& player, const QString& name) {
    const auto rename = [&](Preferences& preferences) {
        if (preferences.value(setting::playerName).toString() == player.name) {
            preferences.setValue(setting::playerName, name);
        }
    };
    if (player.id == context.players.current().id) {
        rename(context.preferences);
    } else {
        Preferences theirs(context.players.roster().folderOf(player.id));
        rename(theirs);
    }
}

bool addPlayer(Context& context, const storage::PlayerEntry& player, Access way) {
    storage::Roster& roster = context.players.roster();
    // Whoever has played alone until now goes by the name on their scores, if it is free.
    storage::PlayerEntry adder = context.players.current();
    if (const QString name = context.preferences.value(setting::playerName).toString();
        adder.name.isEmpty() && !name.isEmpty()) {
        adder.name = name;
        roster.update(adder);
    }
    const auto id = roster.add(player.name, player.picture);
    if (!id) {
        context.stage.notify(Players::describe(id.error()));
        return false;
    }
    Preferences theirs(roster.folderOf(*id));
    theirs.setValue(setting::playerName, player.name);
    storeWay(theirs, way);
    theirs.save();
    emit context.players.changed();
    return true;
}

} // namespace

std::optional<storage::PlayerId> addPlayerCalled(Context& context, const QString& name) {
    const storage::Roster& roster = context.players.roster();
    if (const auto removed = roster.named(name)) {
        storage::PlayerEntry player = roster.at(*removed);
        player.removed = false;
        return updatePlayer(context, player) ? removed : std::nullopt;
    }
    const storage::PlayerEntry player{.name = name.simplified().left(storage::longestPlayerName),
                                      .picture = leastUsedPicture(roster.present())};
    return !player.name.isEmpty() && addPlayer(context, player, Access::Direct) ? roster.named(name)
                                                                                : std::nullopt;
}

void askForNewPlayer(Context& context) {
    auto* sheet =
        new PlayerSheet(context, PlayerSheet::tr("Add a player"),
                        {.picture = leastUsedPicture(context.players.roster().present())});
    const QString playsBy = PlayerSheet::tr("Plays by");
    // In the order of Access.
    auto* way = new Stepper(playsBy, {PlayerSheet::tr("Mouse, keys or gamepad"),
                                      PlayerSheet::tr("One switch"), PlayerSheet::tr("Dwell")});
    way->setObjectName("way");
    sheet->body()->addLayout(makeLabelled(playsBy, way));
    sheet->body()->addWidget(makeParagraph(
        PlayerSheet::tr("Each player has their own settings, progress, boards and results."),
        TextStyle::Quiet));
    sheet->ask(
        PlayerSheet::tr("Add"),
        [&context, way](const storage::PlayerEntry& player) {
            return addPlayer(context, player, static_cast<Access>(way->value()));
        },
        [&context] { context.stage.run(command::players); });
}

void askToEditPlayer(Context& context, const storage::PlayerEntry& player) {
    auto* sheet = new PlayerSheet(context, Players::nameOf(player), player);
    sheet->ask(PlayerSheet::tr("Save"), [&context, player](const storage::PlayerEntry& edited) {
        const bool saved = updatePlayer(context, edited);
        if (saved) {
            renameOnScores(context, player, edited.name);
        }
        return saved;
    });
    if (player.id == context.players.current().id) {
        return;
    }
    const auto remove = [&context, player] {
        storage::PlayerEntry removed = player;
        removed.removed = true;
        updatePlayer(context, removed);
    };
    sheet->addAnswer(PlayerSheet::tr("Remove"), [&context, player, remove] {
        context.stage.confirm(PlayerSheet::tr("Remove %1?").arg(Players::nameOf(player)),
                              PlayerSheet::tr("Remove"), remove);
    });
    context.stage.refresh();
}

bool updatePlayer(Context& context, const storage::PlayerEntry& player) {
    if (const auto error = context.players.roster().update(player)) {
        context.stage.notify(Players::describe(*error));
        return false;
    }
    emit context.players.changed();
    return true;
}

} // namespace flagday::ui
