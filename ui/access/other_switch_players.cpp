#include "ui/access/other_switch_players.h"

#include "ui/access/one_switch.h"

namespace flagday::ui {

OtherSwitchPlayers::OtherSwitchPlayers(OneSwitch& oneSwitch, Players& players)
    : oneSwitch_(oneSwitch), players_(players) {
    connect(&players, &Players::changed, this, &OtherSwitchPlayers::readSetups);
    readSetups();
}

void OtherSwitchPlayers::call(const QString& input) {
    const std::vector<Owner> owners = ownersOf(input);
    if (owners.size() == 1) {
        emit players_.changeWanted(owners.front().first.id);
        return;
    }
    // All of them can work an automatic scan at the pace of the slowest.
    SwitchSetup common{.main = input};
    std::vector<storage::PlayerEntry> players;
    for (const auto& [player, setup] : owners) {
        players.push_back(player);
        common.scan.stepTime = std::max(common.scan.stepTime, setup.scan.stepTime);
        common.scan.ignoreTime = std::max(common.scan.ignoreTime, setup.scan.ignoreTime);
    }
    oneSwitch_.askWith(makeWhoIsItPrompt(oneSwitch_.context(), Access::Switch, players), common);
}

void OtherSwitchPlayers::readSetups() {
    owners_.clear();
    for (const storage::PlayerEntry& player : players_.others(Access::Switch)) {
        const Preferences theirs(players_.roster().folderOf(player.id));
        owners_.emplace_back(player, SwitchSetup::storedOrSlow(theirs));
    }
}

std::vector<OtherSwitchPlayers::Owner> OtherSwitchPlayers::ownersOf(const QString& input) const {
    std::vector<Owner> owners = owners_;
    std::erase_if(owners,
                  [&](const Owner& owner) { return owner.second.roleOf(input) != Switch::Main; });
    return owners;
}

} // namespace flagday::ui
