#pragma once

#include <string>
#include <string_view>

namespace flagday::screen {

/// A note in the font's letters, without the sentences that speak of what only the window has:
/// stars and undo.
std::string noteForAtari(std::string_view note);

} // namespace flagday::screen
