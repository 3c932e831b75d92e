#include "ui/library/transfer.h"

#include "core/formats/export.h"
#include "core/formats/labels.h"
#include "ui/kit/files/file_chooser.h"
#include "ui/library/importer.h"
#include "ui/library/shelf.h"

#include <QFileInfo>

namespace flagday::ui {

void readBoards(Context& context, BoardReader read,
                const std::function<bool(const formats::Contents&)>& use) {
    new Importer(context, {{{}, std::move(read)}}, use);
}

formats::Read<formats::Contents> readBoardFile(const QString& path, const TaskControl& control) {
    auto contents = formats::readFile(path, control);
    if (contents && contents->title.empty() && !contents->results && contents->puzzles.size() > 1) {
        contents->title =
            formats::cleanLabel(QFileInfo(path).completeBaseName().toStdString()).toStdString();
    }
    return contents;
}

void importFiles(Context& context, const QStringList& paths) {
    std::deque<Importer::Source> sources;
    for (const QString& path : paths) {
        sources.push_back(
            {paths.size() > 1 ? QFileInfo(path).fileName() : QString(),
             [path](const TaskControl& control) { return readBoardFile(path, control); }});
    }
    new Importer(context, std::move(sources));
}

void chooseBoardFiles(Context& context, const QString& title,
                      const std::function<void(const QStringList&)>& chosen) {
    chooseFile(context, {.title = title,
                         .kind = Importer::tr("Boards"),
                         .patterns = formats::openablePatterns(),
                         .chosenSeveral = chosen});
}

void askToImport(Context& context) {
    chooseBoardFiles(context, Importer::tr("Import boards"),
                     std::bind_front(importFiles, std::ref(context)));
}

void askForResults(Context& context) {
    chooseFile(context, {.title = Importer::tr("Open players’ results"),
                         .kind = Importer::tr("Results"),
                         .patterns = {"*.flagday", "*.txt"},
                         .chosenSeveral = std::bind_front(importFiles, std::ref(context))});
}

void copyToOwnBoards(Context& context, const Shelf& shelf) {
    new Importer(context, {{{}, [read = shelf.reader()](const TaskControl& control) {
                                return formats::Contents{read(control).puzzles};
                            }}});
}

} // namespace flagday::ui
