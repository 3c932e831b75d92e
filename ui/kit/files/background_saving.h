#pragma once

#include "core/base/budget.h"
#include "core/base/result.h"
#include "ui/kit/files/file_chooser.h"

namespace flagday::ui {

/// The bytes of a file, or a sentence on why there are none.
using FileBytes = Result<QByteArray, QString>;

/// Asks where to save, and then makes the file in the background. `saved` runs if it was written.
void saveInBackground(Context& context, FileRequest request,
                      const std::function<FileBytes(const TaskControl&)>& make,
                      const std::function<void()>& saved = {});

} // namespace flagday::ui
