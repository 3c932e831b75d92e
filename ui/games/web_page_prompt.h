#pragma once

#include "core/base/budget.h"
#include "core/formats/contents.h"

#include <QString>

#include <functional>

namespace flagday::ui {

struct Context;

/// Says where a web page plays, and saves a board or a pack as one. `read` runs in the background.
void askToSaveWebPage(Context& context, const QString& title,
                      const std::function<formats::Contents(const TaskControl&)>& read);

} // namespace flagday::ui
