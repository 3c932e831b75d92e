#pragma once

#include "ui/kit/controls/pixel_view.h"

namespace flagday::ui {

QWidget* makeTitle(Preferences& preferences);

} // namespace flagday::ui
