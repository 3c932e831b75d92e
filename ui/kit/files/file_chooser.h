#pragma once

#include "core/formats/files.h"
#include "ui/kit/context.h"

namespace flagday::ui {

struct FileRequest {
    QString title;
    /// What the files are called in the system's dialog: "Boards".
    QString kind;
    /// Such as "*.flagday".
    QStringList patterns;
    /// The name to offer when saving; empty when opening.
    QString suggestedName;
    std::function<void(const QString& path)> chosen;
    /// In place of `chosen`, where several files can be opened at once.
    std::function<void(const QStringList& paths)> chosenSeveral;
};

/// Gives the path the request's extension unless it has one that fits, and asks before `save`
/// replaces a file. A dot alone, as in "level 1.2", makes no extension.
void confirmSavePath(Stage& stage, const FileRequest& request, QString path,
                     const std::function<void(const QString& path)>& save);

/// Asks for a file: by the system's dialog after the mouse or the keyboard, and by a browser
/// inside the window after a gamepad or a switch, which could not work that dialog.
void chooseFile(Context& context, FileRequest request);

/// Tells the player how the writing of a file went, and returns whether it did.
bool reportSaving(Stage& stage, const QString& path,
                  const std::optional<formats::WriteError>& error);

/// Writes a file atomically, and tells the player how it went.
bool saveFile(Context& context, const QString& path, const QByteArray& bytes);

} // namespace flagday::ui
