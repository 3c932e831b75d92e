#include "ui/kit/players.h"

#include "core/storage/sql/database.h"
#include "core/storage/store.h"
#include "ui/art/player_pictures.h"
#include "ui/kit/commands/command_ids.h"
#include "ui/kit/controls/widgets.h"
#include "ui/kit/stage/countdown_prompt.h"
#include "ui/kit/ways_of_playing.h"
#include "ui/wording/errors/store_problems.h"

#include <QBoxLayout>
#include <QPushButton>

namespace flagday::ui {

Players::Players(const QString& dataFolder, std::optional<storage::PlayerId> current)
    : roster_(dataFolder), current_(roster_.last()) {
    if (current && std::ranges::count(roster_.present(), *current, &storage::PlayerEntry::id) > 0) {
        current_ = *current;
    }
}

std::vector<storage::PlayerEntry> Players::others() const {
    std::vector<storage::PlayerEntry> players = roster_.present();
    std::erase(players, current());
    return players;
}

std::vector<storage::PlayerEntry> Players::others(Access way) const {
    std::vector<storage::PlayerEntry> players = others();
    std::erase_if(players, [&](const storage::PlayerEntry& player) {
        return storedWay(Preferences(roster_.folderOf(player.id))) != way;
    });
    return players;
}

QString Players::nameOf(const storage::PlayerEntry& player) {
    return player.name.isEmpty() ? tr("Player %1").arg(player.id) : player.name;
}

QString Players::describe(storage::RosterError error) {
    switch (error) {
    case storage::RosterError::NameTaken:
        return tr("Another player has that name, or had it before being removed.");
    case storage::RosterError::TooMany:
        return tr("There is room for %1 players.").arg(storage::mostPlayers);
    case storage::RosterError::Newer:
        return tr("The list of players is from a later release, so it is left alone.");
    case storage::RosterError::CannotWrite:
        return tr("The list of players cannot be saved in the data folder.");
    }
    return {};
}

void useStoreOf(Context& context, const storage::PlayerEntry& player,
                const std::function<void(storage::Store&)>& use) {
    if (player.id == context.players.current().id) {
        use(context.store);
        return;
    }
    storage::Store store(context.players.roster().folderOf(player.id));
    use(store);
    while (const auto problem = store.database.takeProblem()) {
        context.stage.notify(
            Players::tr("%1: %2").arg(Players::nameOf(player), wording::describe(*problem)));
    }
}

QPushButton* withPicture(QPushButton* button, int picture, Look look) {
    constexpr QSize largest{192, 192};
    button->setIcon(QPixmap::fromImage(paintPlayerPicture(picture, largest, look)));
    return button;
}

QPushButton* makePlayersButton(Context& context) {
    QPushButton* button = makeButton({}, [&context] { context.stage.run(command::players); });
    button->setObjectName(command::players);
    const auto label = [&context, button] {
        if (context.players.others().empty()) {
            return;
        }
        const storage::PlayerEntry& player = context.players.current();
        QString name = Players::nameOf(player);
        button->setAccessibleName(Players::tr("%1: change player").arg(name));
        button->setToolTip(Players::tr("Change player"));
        button->setText(' ' + name.replace("&", "&&"));
        withPicture(button, player.picture, context.preferences.look());
    };
    const auto follow = [&context, button] {
        const bool hidden =
            context.players.others().empty() || context.preferences.get(setting::locked);
        // Showing a button that has no parent yet would make a window of it.
        if (hidden || button->parentWidget() != nullptr) {
            button->setHidden(hidden);
        }
    };
    QObject::connect(&context.players, &Players::changed, button, label);
    QObject::connect(&context.players, &Players::changed, button, follow);
    QObject::connect(&context.preferences, &Preferences::changed, button, follow);
    label();
    follow();
    return button;
}

Prompt* makeWhoIsItPrompt(Context& context, Access way,
                          const std::vector<storage::PlayerEntry>& players) {
    constexpr Millis patience{120'000};
    auto* prompt = new CountdownPrompt(
        context.time, Players::tr("Who is playing?"), {}, patience,
        [](int seconds) { return Players::tr("This closes in %n second(s).", nullptr, seconds); });
    prompt->setObjectName("whoIsIt");
    QHBoxLayout* grid = makeGrid(11);
    for (const storage::PlayerEntry& player : players) {
        QPushButton* button = makeButton(Players::nameOf(player), [&context, id = player.id] {
            emit context.players.changeWanted(id);
        });
        button->setText(' ' + button->text());
        setIconSide(withPicture(button, player.picture, context.preferences.look()), 3);
        grid->addWidget(button);
    }
    prompt->body()->insertLayout(0, grid);
    prompt->addCancel();
    useWayDuring(prompt, context.preferences, way);
    return prompt;
}

} // namespace flagday::ui
