#pragma once

#include "ui/kit/preferences.h"

namespace flagday::ui {

namespace command {
inline constexpr const char* showPreview = "preview.show";
inline constexpr const char* pinPreview = "preview.pin";
inline constexpr const char* playOnTv = "preview.playOn";
inline constexpr const char* zoomTv = "preview.zoom";
inline constexpr const char* inspect = "preview.inspect";
inline constexpr const char* saveTvPicture = "preview.save";
inline constexpr const char* atariStart = "atari.start";
inline constexpr const char* atariSelect = "atari.select";
inline constexpr const char* atariOption = "atari.option";
} // namespace command

namespace setting {
inline constexpr ToggleSetting showPreview{"preview/shown", true};
inline constexpr ToggleSetting pinPreview{"preview/pinned", false};
inline constexpr ToggleSetting zoomTv{"preview/zoomed", false};
/// The share of the window's width that the television takes, in per cent. Dragging its edge sets
/// it.
inline constexpr NumberSetting tvShare{"preview/share", 25, 10, 70};
inline constexpr ToggleSetting playOnTv{"preview/playOn", false};
} // namespace setting

} // namespace flagday::ui
