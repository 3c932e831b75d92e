#include "ui/shell/board_opener.h"

#include "core/formats/card/read_card.h"
#include "core/formats/export.h"
#include "core/formats/files.h"
#include "core/storage/library/save_targets.h"
#include "core/storage/scores/scoring.h"
#include "ui/art/icons.h"
#include "ui/library/transfer.h"
#include "ui/play/live/start_game.h"
#include "ui/wording/errors/format_errors.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMimeData>

namespace flagday::ui {
namespace {

struct BoardOpener {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::BoardOpener)
};

/// `path` is the file that is read, if one is.
void openRead(Context& context, BoardReader read, const QString& path = {}) {
    const storage::SaveTarget target{.file = path.isEmpty() ? path
                                                            : QFileInfo(path).absoluteFilePath()};
    readBoards(context, std::move(read), [&context, target](const formats::Contents& contents) {
        if (contents.replay) {
            // A replay shows the layout, so the next game of it is no first attempt.
            noteLayoutShown(context, contents.replay->puzzle.board, storage::Exposure::Played);
            context.navigator.watch(*contents.replay);
        } else {
            context.store.saveTargets.note(contents.puzzles.front().board, target);
            startPuzzle(context, contents.puzzles.front(), Origin::Designed, contents.foreign);
        }
        return true;
    });
}

void openProgram(Context& context, const QString& path) {
    if (const auto bytes = formats::readBytes(path)) {
        context.navigator.runOnAtari(QFileInfo(path).fileName(), {bytes->begin(), bytes->end()},
                                     {});
    } else {
        context.stage.tell(QFileInfo(path).fileName(), wording::describe(bytes.error()));
    }
}

void openFile(Context& context, const QString& path) {
    if (formats::namesAtariProgram(path)) {
        openProgram(context, path);
        return;
    }
    openRead(
        context, [path](const TaskControl& control) { return readBoardFile(path, control); }, path);
}

void openFiles(Context& context, const QStringList& paths) {
    paths.size() == 1 ? openFile(context, paths.first()) : importFiles(context, paths);
}

/// Empty if there is no picture.
BoardReader pictureReader(const QMimeData& data) {
    // A file's own bytes keep the card's text, and are checked before they are decoded.
    for (const char* type : {"image/png", "image/jpeg"}) {
        if (data.hasFormat(type)) {
            return [bytes = data.data(type)](const TaskControl&) { return formats::read(bytes); };
        }
    }
    if (data.hasImage()) {
        return [image = data.imageData().value<QImage>()](const TaskControl&) {
            return formats::readImage(image);
        };
    }
    // Any other kind of picture is refused by its name.
    if (const QStringList types = data.formats().filter("image/"); !types.isEmpty()) {
        return [bytes = data.data(types[0])](const TaskControl&) { return formats::read(bytes); };
    }
    return {};
}

void askForFile(Context& context) {
    chooseBoardFiles(context, BoardOpener::tr("Open a board"),
                     std::bind_front(openFiles, std::ref(context)));
}

void paste(Context& context) {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (data != nullptr && canOpen(*data)) {
        openData(context, *data);
    } else {
        context.stage.notify(BoardOpener::tr("Copy a share code, a board or a board card first."));
    }
}

} // namespace

void addOpeningCommands(Context& context) {
    context.commands.add({"file.open", QT_TRANSLATE_NOOP("Commands", "&Open…"), Menu::File, 10,
                          "Ctrl+O", icons::folder},
                         {[&context] { askForFile(context); }});
    context.commands.add(
        {command::paste, QT_TRANSLATE_NOOP("Commands", "&Paste"), Menu::Edit, 20, "Ctrl+V"},
        {[&context] { paste(context); }});
}

void openInput(Context& context, const QString& fileOrText) {
    if (const QString path = formats::fileNamedBy(fileOrText); !path.isEmpty()) {
        openFile(context, path);
    } else {
        openRead(context,
                 [fileOrText](const TaskControl&) { return formats::readInput(fileOrText); });
    }
}

bool canOpen(const QMimeData& data) {
    return data.hasUrls() || data.hasText() || data.hasImage() ||
           !data.formats().filter("image/").isEmpty();
}

void openData(Context& context, const QMimeData& data) {
    const QString text = data.text();
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    if (!paths.isEmpty()) {
        openFiles(context, paths);
    } else if (const BoardReader readPicture = pictureReader(data)) {
        // A browser sends a picture with its address, and a spreadsheet its cells with their
        // picture.
        const bool textMayBeBoard = !data.hasUrls() && !text.isEmpty();
        openRead(context, [=](const TaskControl& control) {
            auto contents = readPicture(control);
            return contents || !textMayBeBoard ? contents : formats::readInput(text);
        });
    } else {
        openInput(context, text);
    }
}

} // namespace flagday::ui
