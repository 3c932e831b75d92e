#pragma once

#include "core/play/terms.h"
#include "core/storage/players/roster.h"
#include "ui/kit/context.h"

namespace flagday::ui {

/// Who shares this computer, and whose window this is. Everything else in the Context is that one
/// player's.
class Players : public QObject {
    Q_OBJECT

public:
    /// Without `current`, it is whoever played last.
    Players(const QString& dataFolder, std::optional<storage::PlayerId> current);

    storage::Roster& roster() { return roster_; }
    const storage::PlayerEntry& current() const { return roster_.at(current_); }
    QString folder() const { return roster_.folderOf(current_); }
    /// Without the removed ones. While there are none, nothing speaks of players.
    std::vector<storage::PlayerEntry> others() const;
    /// Those of them who play in this way.
    std::vector<storage::PlayerEntry> others(Access way) const;

    /// Their name, or "Player 2".
    static QString nameOf(const storage::PlayerEntry& player);
    static QString describe(storage::RosterError error);

signals:
    /// Whoever changes the roster, or another player's settings, sends this.
    void changed();
    /// Asks for that player's window, which they must then answer in their own way.
    void changeWanted(flagday::storage::PlayerId id);

private:
    storage::Roster roster_;
    storage::PlayerId current_;
};

/// Lends `use` a player's store. Another's is open only meanwhile, and its problems are told.
void useStoreOf(Context& context, const storage::PlayerEntry& player,
                const std::function<void(storage::Store&)>& use);

/// Gives a button a player's picture as its icon.
QPushButton* withPicture(QPushButton* button, int picture, Look look);
/// Home's way to the other players. It hides itself for a lone player, and under the lock.
QPushButton* makePlayersButton(Context& context);
/// For someone who has called in their own way of playing while another player's window is open.
/// It asks, in that way, which of these they are.
Prompt* makeWhoIsItPrompt(Context& context, Access way,
                          const std::vector<storage::PlayerEntry>& players);

} // namespace flagday::ui
