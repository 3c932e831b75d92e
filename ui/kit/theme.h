#pragma once

namespace flagday::ui {

/// Gives the application its dark frame, with accents from the Atari palette.
void applyTheme();

} // namespace flagday::ui
