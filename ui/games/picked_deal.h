#pragma once

#include "core/catalog/games.h"
#include "ui/kit/preferences.h"

namespace flagday::ui {

/// The level and way to play that were last picked for a game, as kept in the settings.
class PickedDeal {
public:
    PickedDeal(Preferences& preferences, GameId game);

    /// An index into the game's levels; one past the last is the custom size.
    int level() const;
    void setLevel(int level) { store("level", level); }
    QString levelKey() const { return keyOf("level"); }
    int customLevel() const { return static_cast<int>(info_.levels.size()); }
    int variant() const;
    void setVariant(int variant) { store("variant", variant); }

    catalog::Level custom() const;
    void setCustom(Size size, int mines);

    catalog::DealRequest request() const;

private:
    int load(const char* name, int fallback, int least, int most) const;
    void store(const char* name, int value);
    QByteArray keyOf(const char* name) const;

    Preferences& preferences_;
    const catalog::GameInfo& info_;
};

GameId lastGame(const Preferences& preferences);
void setLastGame(Preferences& preferences, GameId game);

/// Whether the player has been told the rules of a game, or has begun its lessons.
bool wasTaught(const Preferences& preferences, GameId game);
void setTaught(Preferences& preferences, GameId game);

} // namespace flagday::ui
