#pragma once

#include "ui/kit/context.h"

namespace flagday::ui {

/// How one kind of device has its keys or buttons shown and changed.
struct Rebinding {
    /// Before a command's id, it names that command's button.
    QString prefix;
    QString groupName;
    QString restoreName;
    std::function<QString(const CommandSpec&)> describe;
    std::function<void(const CommandSpec&)> learn;
    std::function<void()> restore;
};

/// Lists the commands, a menu at a time, each with a button that shows and changes its binding.
void addCommandRows(Context& context, QVBoxLayout& column, const Rebinding& rebinding);

} // namespace flagday::ui
