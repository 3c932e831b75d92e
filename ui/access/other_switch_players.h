#pragma once

#include "ui/access/switch_setup.h"
#include "ui/kit/players.h"

namespace flagday::ui {

class OneSwitch;

/// The switches of those who are not playing just now. Holding one calls its owner's window, where
/// it would otherwise turn scanning on for somebody else.
class OtherSwitchPlayers : public QObject {
public:
    explicit OtherSwitchPlayers(OneSwitch& oneSwitch, Players& players);

    bool own(const QString& input) const { return !ownersOf(input).empty(); }
    /// Someone must own the input. If several do, it asks which.
    void call(const QString& input);

private:
    using Owner = std::pair<storage::PlayerEntry, SwitchSetup>;

    void readSetups();
    std::vector<Owner> ownersOf(const QString& input) const;

    OneSwitch& oneSwitch_;
    Players& players_;
    std::vector<Owner> owners_;
};

} // namespace flagday::ui
