#include "ui/shell/board_opener.h"

#include "core/formats/read.h"
#include "ui/art/icons.h"
#include "ui/kit/file_chooser.h"
#include "ui/play/commands.h"
#include "ui/play/replay_page.h"
#include "ui/play/starter.h"
#include "ui/wording/format_errors.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace flagday::ui {
namespace {

struct BoardOpener {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::BoardOpener)
};

void openContents(Context& context, const formats::Read<formats::Contents>& contents) {
    if (!contents) {
        context.stage.tell(BoardOpener::tr("That cannot be opened"),
                           wording::describe(contents.error()));
    } else if (contents->replay) {
        context.stage.open(new ReplayPage(context, *contents->replay));
    } else {
        startPuzzle(context, contents->puzzles.front());
    }
}

void askForFile(Context& context) {
    const QStringList patterns{"*.flagday", "*.txt",  "*.csv",  "*.tsv",  "*.mbf",
                               "*.abf",     "*.avf",  "*.evf",  "*.sav",  "*.png",
                               "*.jpg",     "*.jpeg", "*.mine", "*.rawvf"};
    chooseFile(context, {BoardOpener::tr("Open a board"),
                         BoardOpener::tr("Boards"),
                         patterns,
                         {},
                         [&context](const QString& path) {
                             openContents(context, formats::readFile(path));
                         }});
}

void paste(Context& context) {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (data != nullptr && canOpen(*data)) {
        openData(context, *data);
    } else {
        context.stage.notify(BoardOpener::tr("Copy a share code or a board first."));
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
    openContents(context, formats::readInput(fileOrText));
}

bool canOpen(const QMimeData& data) {
    return data.hasUrls() || data.hasText();
}

void openData(Context& context, const QMimeData& data) {
    const QUrl url = data.urls().value(0);
    if (url.isLocalFile()) {
        openContents(context, formats::readFile(url.toLocalFile()));
    } else {
        openInput(context, data.text());
    }
}

} // namespace flagday::ui
