#pragma once

#include <QString>

#include "core/storage/players/roster.h"

namespace flagday {

namespace ui {
class Players;
class PlayerWindows;
} // namespace ui

/// What a launch asks of the window, which may be that of an earlier launch.
struct Request {
    /// A file or a code, if one was given.
    QString input;
    /// Where a relative name is to be looked for.
    QString workingFolder;
    bool oneSwitch = false;
    bool dwell = false;
    /// A player's name or number, if one was given.
    QString player;
};

QByteArray writeRequest(const Request& request);
Request readRequest(const QByteArray& bytes);

/// Nothing if the request names somebody who is not here. One that asks only for a way of playing
/// goes to a player who has that way, so that it does not change anybody else's.
std::optional<storage::PlayerId> playerFor(const Request& request, ui::Players& players);
void carryOut(ui::PlayerWindows& windows, const Request& request);

} // namespace flagday
