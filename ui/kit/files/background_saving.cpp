#include "ui/kit/files/background_saving.h"

#include "core/formats/files.h"
#include "ui/kit/jobs/long_task.h"

namespace flagday::ui {

void saveInBackground(Context& context, FileRequest request,
                      const std::function<FileBytes(const TaskControl&)>& make,
                      const std::function<void()>& saved) {
    request.chosen = [&context, make, saved, title = request.title](const QString& path) {
        const auto write = [=](const TaskControl& control) -> std::optional<formats::WriteError> {
            const FileBytes bytes = make(control);
            if (!bytes) {
                return formats::WriteError{bytes.error()};
            }
            return control.stop.stop_requested() ? std::nullopt : formats::writeFile(path, *bytes);
        };
        (new LongTask(context, title))->run(write, [&context, path, saved](const auto& error) {
            if (reportSaving(context.stage, path, error) && saved) {
                saved();
            }
        });
    };
    chooseFile(context, std::move(request));
}

} // namespace flagday::ui
