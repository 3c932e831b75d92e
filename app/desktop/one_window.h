#pragma once

#include "core/storage/folder_lock.h"

class QWidget;

namespace flagday {

/// Takes the data folder, or hands the request to the window that has it. If neither can be done
/// soon, it says why and goes on trying. The outcome is Waiting only if the player gives up.
storage::FolderLock::Outcome takeOrHandOver(storage::FolderLock& lock, const QString& dataFolder,
                                            const QByteArray& request);

void bringToFront(QWidget& window);

} // namespace flagday
