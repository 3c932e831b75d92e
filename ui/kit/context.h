#pragma once

#include "core/base/random.h"
#include "core/storage/store.h"
#include "ui/kit/command_ids.h"
#include "ui/kit/job.h"
#include "ui/kit/navigator.h"
#include "ui/kit/page_events.h"
#include "ui/kit/stage.h"

namespace flagday::ui {

/// What the window lends to its pages. All of it outlives them.
struct Context {
    Time& time;
    /// Whatever is left to chance takes its seed from here.
    Random& seeds;
    Preferences& preferences;
    CommandTable& commands;
    Stage& stage;
    PageEvents& events;
    Navigator& navigator;
    JobPool& jobs;
    storage::Store& store;
};

/// A button that runs a command, and is enabled when that is.
QPushButton* makeCommandButton(Context& context, const QString& text, const char* id,
                               Sprite icon = {});

/// For a page that is there to be read: its words are spoken when it opens, or now if it is open.
void readOut(Context& context, Page& page, const QLayout* words);

/// Tells the store, and every open round of this board, that its layout is being shown.
void noteLayoutShown(Context& context, const catalog::Board& board, storage::Meeting how);

} // namespace flagday::ui
