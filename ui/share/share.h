#pragma once

#include "core/catalog/record.h"
#include "ui/kit/context.h"

/// The Share menu. Its commands work on whatever board the page on top offers.
namespace flagday::ui {

/// Opens a prompt with the board's card and every other command of the menu.
inline constexpr const char* shareCommand = "share.all";
inline constexpr const char* keepCommand = "share.keep";

void addShareCommands(CommandTable& commands);

/// A small button for shareCommand.
QPushButton* makeShareButton(Stage& stage);

/// Enables the menu for a page, while `ready` if that is given. `board` is asked only when a
/// command runs, and if it has none the player is told that the board is not complete.
void offerSharing(Context& context, Page& page,
                  const std::function<std::optional<catalog::Puzzle>()>& board,
                  const std::function<bool()>& ready = {});

/// The same for a page that shows a game, which can also be kept in the library and, once `over`,
/// saved as a replay. Until then a dealt or daily board is not shared: that would give it away.
void offerGameSharing(Context& context, Page& page, const std::function<catalog::Record()>& record,
                      const std::function<bool()>& over);

} // namespace flagday::ui
