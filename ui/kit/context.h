#pragma once

#include "ui/kit/page_events.h"
#include "ui/kit/stage.h"

namespace flagday::storage {
class Store;
}

namespace flagday::ui {

/// What the window lends to its pages. All of it outlives them.
struct Context {
    Time& time;
    Preferences& preferences;
    CommandTable& commands;
    Stage& stage;
    PageEvents& events;
    storage::Store& store;
};

} // namespace flagday::ui
