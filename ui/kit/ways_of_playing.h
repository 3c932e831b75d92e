#pragma once

#include "core/play/terms.h"
#include "ui/kit/context.h"

namespace flagday::ui {

Access wayOf(Device device);
/// The player's own way, whatever is lent or being tried just now.
Access storedWay(const Preferences& preferences);
void storeWay(Preferences& preferences, Access way);
/// Puts a way in force, without storing it, for as long as this prompt lasts.
void useWayDuring(Prompt* prompt, Preferences& preferences, Access way);

/// Keeps a new way of playing only if it is confirmed in that way.
void tryWay(Context& context, Access way);
/// The same after a switch or dwell, which may have slipped. Any other device changes it at once.
void changeWay(Context& context, Access way);

} // namespace flagday::ui
