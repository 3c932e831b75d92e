#pragma once

#include "ui/kit/context.h"

class QMimeData;

/// The ways in which a board comes from outside. A bad one gets one line, and changes nothing.
namespace flagday::ui {

void addOpeningCommands(Context& context);

/// A file's name, or a share code, ID, link or grid itself.
void openInput(Context& context, const QString& fileOrText);

bool canOpen(const QMimeData& data);
/// What was pasted or dropped.
void openData(Context& context, const QMimeData& data);

} // namespace flagday::ui
