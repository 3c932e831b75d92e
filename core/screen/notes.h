#pragma once

#include <string>
#include <string_view>

namespace flagday::screen {

/// A note in the font's letters, without the sentences that speak of what only the window has:
/// stars, par, undo and the pencil.
std::string noteForAtari(std::string_view note);

} // namespace flagday::screen
