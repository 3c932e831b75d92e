#pragma once

#include <functional>

namespace flagday {

/// Has the event loop call `quit` when the system asks the program to end.
void onTermination(std::function<void()> quit);

/// Ends the process with this status if it is still there in a few seconds. A library that waits
/// for a stuck sound or speech service would otherwise keep it for ever.
void exitSoon(int status);

} // namespace flagday
