#include "ui/kit/files/file_chooser.h"

#include "ui/kit/files/folder_browser.h"

#include <QFileDialog>
#include <QStandardPaths>

namespace flagday::ui {
namespace {

constexpr const char* lastFolderKey = "files/folder";

QString startingFolder(const Preferences& preferences) {
    for (const QString& folder :
         {preferences.value(lastFolderKey).toString(),
          QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)}) {
        if (QFileInfo(folder).isDir()) {
            return folder;
        }
    }
    return QDir::homePath();
}

void showSystemDialog(Stage& stage, const FileRequest& request, const QString& folder) {
    const QString filters =
        QString("%1 (%2);;%3 (*)")
            .arg(request.kind, request.patterns.join(' '), FolderBrowser::tr("All files"));
    auto* dialog = new QFileDialog(&stage, request.title, folder, filters);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    if (request.suggestedName.isEmpty()) {
        dialog->setFileMode(request.chosen ? QFileDialog::ExistingFile
                                           : QFileDialog::ExistingFiles);
    } else {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        // The dialog would ask about the name as typed, and not about the one that is written.
        dialog->setOption(QFileDialog::DontConfirmOverwrite);
        dialog->selectFile(request.suggestedName);
    }
    const auto take = [&stage, request](const QStringList& paths) {
        if (request.suggestedName.isEmpty()) {
            request.chosenSeveral(paths);
        } else {
            confirmSavePath(stage, request, paths.first(),
                            [request](const QString& path) { request.chosenSeveral({path}); });
        }
    };
    QObject::connect(dialog, &QFileDialog::filesSelected, &stage, take, Qt::QueuedConnection);
    dialog->open();
}

} // namespace

void confirmSavePath(Stage& stage, const FileRequest& request, QString path,
                     const std::function<void(const QString&)>& save) {
    if (!QDir::match(request.patterns, QFileInfo(path).fileName())) {
        path += '.' + QFileInfo(request.suggestedName).suffix();
    }
    if (!QFileInfo::exists(path)) {
        save(path);
        return;
    }
    auto* question =
        new Prompt(FolderBrowser::tr("Replace the file?"),
                   FolderBrowser::tr("%1 already exists.").arg(QFileInfo(path).fileName()));
    question->addCancel();
    question->addAnswer(FolderBrowser::tr("Replace"), [save, path] { save(path); });
    stage.ask(question);
}

void chooseFile(Context& context, FileRequest request) {
    request.chosenSeveral = [&context, one = request.chosen,
                             several = request.chosenSeveral](const QStringList& paths) {
        context.preferences.setValue(lastFolderKey, QFileInfo(paths.first()).absolutePath());
        one ? one(paths.first()) : several(paths);
    };
    const QString folder = startingFolder(context.preferences);
    const Device device = context.stage.device();
    const bool scanning = context.preferences.get(setting::oneSwitch);
    if (!scanning && (device == Device::Mouse || device == Device::Keyboard)) {
        showSystemDialog(context.stage, request, folder);
    } else {
        context.stage.ask(new FolderBrowser(context.stage, std::move(request), folder));
    }
}

bool reportSaving(Stage& stage, const QString& path,
                  const std::optional<formats::WriteError>& error) {
    const QString name = QFileInfo(path).fileName();
    if (error) {
        stage.tell(FolderBrowser::tr("%1 could not be saved").arg(name), error->reason);
    } else {
        stage.notify(FolderBrowser::tr("Saved as %1.").arg(name));
    }
    return !error;
}

bool saveFile(Context& context, const QString& path, const QByteArray& bytes) {
    return reportSaving(context.stage, path, formats::writeFile(path, bytes));
}

} // namespace flagday::ui
