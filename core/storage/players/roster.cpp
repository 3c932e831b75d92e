#include "core/storage/players/roster.h"

#include "core/formats/files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <set>

namespace flagday::storage {
namespace {

constexpr int rosterVersion = 1;
constexpr const char* rosterFile = "players.json";
constexpr const char* playersFolder = "players";
constexpr PlayerId highestPlayerId = 999'999;

QString tidyName(const QString& name) {
    return name.normalized(QString::NormalizationForm_C)
        .simplified()
        .left(longestPlayerName)
        .trimmed();
}

std::set<PlayerId> idsWithFolders(const QDir& dataFolder) {
    std::set<PlayerId> ids{firstPlayer};
    for (const QString& name : QDir(dataFolder.filePath(playersFolder)).entryList(QDir::Dirs)) {
        const PlayerId id = name.toInt();
        if (id > firstPlayer && id <= highestPlayerId && QString::number(id) == name) {
            ids.insert(id);
        }
    }
    return ids;
}

} // namespace

Roster::Roster(const QString& dataFolder) : folder_(dataFolder) {
    const auto bytes = formats::readBytes(folder_.filePath(rosterFile));
    const QJsonDocument json = bytes ? QJsonDocument::fromJson(*bytes) : QJsonDocument();
    newer_ = json["version"].toInt() > rosterVersion;
    for (const PlayerId id : idsWithFolders(folder_)) {
        const QJsonValue labels = json["players"][QString::number(id)];
        const QString name = tidyName(labels["name"].toString());
        players_.push_back({id, named(name) ? QString() : name,
                            std::max(labels["picture"].toInt(id - firstPlayer), 0),
                            labels["removed"].toBool()});
    }
    players_.front().removed &= !present().empty();
    const std::vector<PlayerEntry> here = present();
    const auto last = std::ranges::find(here, json["last"].toInt(), &PlayerEntry::id);
    last_ = last != here.end() ? last->id : here.front().id;
}

std::vector<PlayerEntry> Roster::present() const {
    std::vector<PlayerEntry> players = players_;
    std::erase_if(players, [](const PlayerEntry& player) { return player.removed; });
    return players;
}

const PlayerEntry& Roster::at(PlayerId id) const {
    return *std::ranges::find(players_, id, &PlayerEntry::id);
}

std::optional<PlayerId> Roster::named(const QString& name) const {
    const QString wanted = tidyName(name);
    const auto found = std::ranges::find_if(players_, [&](const PlayerEntry& player) {
        return !wanted.isEmpty() && player.name.compare(wanted, Qt::CaseInsensitive) == 0;
    });
    return found == players_.end() ? std::nullopt : std::optional(found->id);
}

QString Roster::folderOf(PlayerId id) const {
    return id == firstPlayer ? folder_.path()
                             : folder_.filePath(QString("%1/%2").arg(playersFolder).arg(id));
}

Result<PlayerId, RosterError> Roster::add(const QString& name, int picture) {
    if (named(name)) {
        return RosterError::NameTaken;
    }
    const PlayerId id = players_.back().id + 1;
    if (id > highestPlayerId) {
        return RosterError::TooMany;
    }
    if (!QDir().mkpath(folderOf(id))) {
        return RosterError::CannotWrite;
    }
    std::vector<PlayerEntry> players = players_;
    players.push_back({id, tidyName(name), picture});
    if (const auto error = save(std::move(players), last_)) {
        QDir().rmdir(folderOf(id));
        return *error;
    }
    return id;
}

std::optional<RosterError> Roster::update(PlayerEntry player) {
    if (named(player.name).value_or(player.id) != player.id) {
        return RosterError::NameTaken;
    }
    player.name = tidyName(player.name);
    std::vector<PlayerEntry> players = players_;
    *std::ranges::find(players, player.id, &PlayerEntry::id) = player;
    return save(std::move(players), last_);
}

std::optional<RosterError> Roster::setLast(PlayerId id) {
    return id == last_ ? std::nullopt : save(players_, id);
}

std::optional<RosterError> Roster::save(std::vector<PlayerEntry> players, PlayerId last) {
    if (newer_) {
        return RosterError::Newer;
    }
    const auto count = std::ranges::count(players, false, &PlayerEntry::removed);
    if (count > mostPlayers && count > std::ssize(present())) {
        return RosterError::TooMany;
    }
    QJsonObject labels;
    for (const PlayerEntry& player : players) {
        labels[QString::number(player.id)] = QJsonObject{
            {"name", player.name}, {"picture", player.picture}, {"removed", player.removed}};
    }
    const QJsonObject json{{"version", rosterVersion}, {"last", last}, {"players", labels}};
    if (formats::writeFile(folder_.filePath(rosterFile), QJsonDocument(json).toJson())) {
        return RosterError::CannotWrite;
    }
    players_ = std::move(players);
    last_ = last;
    return std::nullopt;
}

} // namespace flagday::storage
