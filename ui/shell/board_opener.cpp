#include "ui/shell/board_opener.h"

#include "core/formats/card/read_card.h"
#include "ui/art/icons.h"
#include "ui/library/transfer.h"
#include "ui/play/starter.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace flagday::ui {
namespace {

using ReadContents = formats::Read<formats::Contents>;

struct BoardOpener {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::BoardOpener)
};

void openContents(Context& context, const ReadContents& contents) {
    if (!isReadable(context.stage, contents)) {
        return;
    }
    if (contents->replay) {
        // Whoever has watched a board being played no longer comes to it fresh.
        noteLayoutShown(context, contents->replay->puzzle.board, storage::Meeting::Played);
        context.navigator.watch(*contents->replay);
    } else if (contents->puzzles.size() > 1) {
        importBoards(context, contents->puzzles);
    } else {
        startPuzzle(context, contents->puzzles.front());
    }
}

std::optional<ReadContents> readPicture(const QMimeData& data) {
    // A file's own bytes keep the card's text, and are checked before they are decoded.
    for (const char* type : {"image/png", "image/jpeg"}) {
        if (data.hasFormat(type)) {
            return formats::read(data.data(type));
        }
    }
    if (data.hasImage()) {
        return formats::readImage(data.imageData().value<QImage>());
    }
    return std::nullopt;
}

ReadContents readData(const QMimeData& data) {
    if (const QUrl url = data.urls().value(0); url.isLocalFile()) {
        return formats::readFile(url.toLocalFile());
    }
    // A browser sends a picture with its address, and a spreadsheet its cells with their picture.
    const auto picture = readPicture(data);
    if (picture && (*picture || data.hasUrls() || data.text().isEmpty())) {
        return *picture;
    }
    return formats::readInput(data.text());
}

void askForFile(Context& context) {
    chooseBoardFile(context, BoardOpener::tr("Open a board"), [&context](const QString& path) {
        openContents(context, formats::readFile(path));
    });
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
    openContents(context, formats::readInput(fileOrText));
}

bool canOpen(const QMimeData& data) {
    return data.hasUrls() || data.hasText() || data.hasImage() || data.hasFormat("image/png");
}

void openData(Context& context, const QMimeData& data) {
    openContents(context, readData(data));
}

} // namespace flagday::ui
