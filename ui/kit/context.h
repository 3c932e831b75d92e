#pragma once

#include "core/storage/store.h"
#include "ui/kit/commands/command_ids.h"
#include "ui/kit/jobs/job.h"
#include "ui/kit/navigator.h"
#include "ui/kit/stage/page_events.h"
#include "ui/kit/stage/stage.h"

namespace flagday {
class Random;
}

namespace flagday::storage {
enum class Exposure : std::uint8_t;
}

namespace flagday::ui {

class Players;

/// The services that the window gives to its pages. All of them outlive the pages.
struct Context {
    Time& time;
    /// Every random choice takes its seed from here, so that a test can repeat it.
    Random& seeds;
    Preferences& preferences;
    CommandTable& commands;
    Stage& stage;
    PageEvents& events;
    Navigator& navigator;
    JobPool& jobs;
    storage::Store& store;
    Players& players;
};

/// A button that runs a command, and is enabled when that is.
QPushButton* makeCommandButton(Context& context, const QString& text, const char* id,
                               Sprite icon = {});

/// For a page that is there to be read: its words are spoken when it opens, or now if it is open.
void readOut(Context& context, Page& page, const QLayout* words);

/// Tells the store, and every open round of this board, that its layout is being shown.
void noteLayoutShown(Context& context, const catalog::Board& board, storage::Exposure how);

} // namespace flagday::ui
