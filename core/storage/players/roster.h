#pragma once

#include "core/base/result.h"

#include <QDir>

#include <cstdint>
#include <optional>
#include <vector>

namespace flagday::storage {

using PlayerId = int;
/// This player's things are in the data folder itself, as they were before there were others.
inline constexpr PlayerId firstPlayer = 1;
inline constexpr int mostPlayers = 40;
inline constexpr int longestPlayerName = 24;

struct PlayerEntry {
    PlayerId id = firstPlayer;
    /// Empty until they are given one.
    QString name;
    int picture = 0;
    /// They are out of sight, but their folder is kept.
    bool removed = false;

    friend bool operator==(const PlayerEntry&, const PlayerEntry&) = default;
};

enum class RosterError : std::uint8_t { NameTaken, TooMany, Newer, CannotWrite };

/// The players who share a data folder. Each further one has a folder of the same kind under
/// `players`. The folders say who exists and `players.json` only labels them, so losing that file
/// loses nobody. Nothing is written while there is only the first.
class Roster {
public:
    explicit Roster(const QString& dataFolder);

    /// In the order in which they were added, with the removed ones. At least one is not removed.
    const std::vector<PlayerEntry>& all() const { return players_; }
    std::vector<PlayerEntry> present() const;
    /// The id must be one of the roster's.
    const PlayerEntry& at(PlayerId id) const;
    /// Whatever its case and spacing. A removed player is found too.
    std::optional<PlayerId> named(const QString& name) const;
    QString folderOf(PlayerId id) const;
    /// Who played last, and so plays at the next start.
    PlayerId last() const { return last_; }

    // After an error, nothing has changed.
    Result<PlayerId, RosterError> add(const QString& name, int picture);
    std::optional<RosterError> update(PlayerEntry player);
    std::optional<RosterError> setLast(PlayerId id);

private:
    std::optional<RosterError> save(std::vector<PlayerEntry> players, PlayerId last);

    QDir folder_;
    std::vector<PlayerEntry> players_;
    PlayerId last_ = firstPlayer;
    bool newer_ = false;
};

} // namespace flagday::storage
