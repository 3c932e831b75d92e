#include "ui/library/packs/pack_export.h"

#include "core/formats/export.h"
#include "core/formats/labels.h"
#include "core/formats/limits.h"
#include "core/formats/native/results_text.h"
#include "core/storage/library/import.h"
#include "core/storage/library/pack_results.h"
#include "core/storage/library/packs.h"
#include "ui/games/fairness_warning.h"
#include "ui/games/web_page_prompt.h"
#include "ui/kit/controls/widgets.h"
#include "ui/kit/files/background_saving.h"
#include "ui/kit/files/file_chooser.h"
#include "ui/kit/jobs/long_task.h"
#include "ui/kit/stage/screen_keyboard.h"
#include "ui/web/web_page.h"
#include "ui/wording/exports.h"
#include "ui/wording/games.h"

#include <QClipboard>
#include <QDateTime>
#include <QGuiApplication>
#include <QLineEdit>

namespace flagday::ui {
namespace {

struct PackExport {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::PackExport)
};

using Written = FileBytes;

Written writeShelf(const formats::Contents& pack, formats::Format format) {
    if (pack.puzzles.empty()) {
        return PackExport::tr("The boards could not be read.");
    }
    const auto bytes = formats::write(pack, format);
    return bytes ? Written(*bytes) : Written(wording::describe(bytes.error()));
}

QString fileNameOf(const QString& title, const char* extension) {
    return formats::safeFileName(title.toStdString()) + extension;
}

} // namespace

void sendShelfIfFair(Context& context, const Shelf& shelf, const std::function<void()>& send) {
    if (shelf.game()) {
        send();
    } else {
        sendIfFair(
            context,
            [read = shelf.reader()](const TaskControl& control) { return read(control).puzzles; },
            [&context, id = shelf.pack().id, send] {
                context.store.packs.noteSending(id);
                send();
            });
    }
}

void exportShelf(Context& context, const Shelf& shelf) {
    if (shelf.kind() == ShelfKind::Own &&
        (context.store.library.count(shelf.search()) > formats::maxBoardsInPack ||
         storage::leastPackBytes(context.store.database, shelf.search()) > formats::maxFileBytes)) {
        context.stage.tell(PackExport::tr("That is too much for one pack"),
                           PackExport::tr("A pack holds up to %L1 boards and %L2 MiB. Search for "
                                          "fewer boards, and export those.")
                               .arg(formats::maxBoardsInPack)
                               .arg(formats::maxFileBytes / formats::mebibyte));
        return;
    }
    sendShelfIfFair(context, shelf, [&context, shelf] {
        saveInBackground(context,
                         {PackExport::tr("Export as a pack"),
                          PackExport::tr("Boards"),
                          {"*.flagday"},
                          fileNameOf(shelf.title(), ".flagday")},
                         [read = shelf.reader()](const TaskControl& control) {
                             return writeShelf(read(control), formats::Format::Text);
                         });
    });
}

void copyCodes(Context& context, const Shelf& shelf) {
    sendShelfIfFair(context, shelf, [&context, shelf] {
        (new LongTask(context, PackExport::tr("Writing the pack")))
            ->run(
                [read = shelf.reader()](const TaskControl& control) {
                    return writeShelf(read(control), formats::Format::Code);
                },
                [&context, title = shelf.title()](const Written& codes) {
                    if (codes) {
                        QGuiApplication::clipboard()->setText(
                            title + "\n\n" +
                            QString::fromLatin1(*codes).replace("\n", "\n\n").trimmed());
                    }
                    context.stage.notify(
                        codes ? PackExport::tr("The codes are copied. A friend pastes "
                                               "the whole message into Flag Day.")
                              : codes.error());
                });
    });
}

void saveWebPage(Context& context, const Shelf& shelf) {
    if (shelf.count() > formats::maxBoardsOnPage) {
        context.stage.tell(PackExport::tr("That is too much for one web page"),
                           webpage::tooManyBoards(shelf.title(), shelf.count()));
        return;
    }
    sendShelfIfFair(context, shelf, [&context, shelf] {
        askToSaveWebPage(context, shelf.title(), shelf.reader());
    });
}

void copyPackResult(Context& context, const Shelf& shelf) {
    constexpr std::size_t marksInLine = 10;
    constexpr std::size_t mostMarks = 100;
    QString marks;
    for (std::size_t place = 0; place < std::min(shelf.entries().size(), mostMarks); ++place) {
        const storage::BoardHistory known =
            context.store.seenBoards.boardHistory(shelf.entries()[place].layout);
        marks += place > 0 && place % marksInLine == 0 ? "\n" : "";
        marks += known.bestTime ? "✅" : known.solved ? "💡" : "⬜";
    }
    QGuiApplication::clipboard()->setText(
        QStringList{wording::joined({"Flag Day", shelf.title()}),
                    PackExport::tr("%1 of %2 solved")
                        .arg(shelf.count() - std::ssize(shelf.unsolved()))
                        .arg(shelf.count()),
                    marks, marks.contains("💡") ? PackExport::tr("💡 with help") : QString()}
            .join('\n')
            .trimmed());
    context.stage.notify(PackExport::tr("Your result is copied. It gives nothing away."));
}

void saveResults(Context& context, const Shelf& shelf) {
    const std::vector<formats::Attempt> attempts =
        storage::attemptsAt(context.store.database, shelf.entries());
    if (attempts.empty()) {
        context.stage.notify(
            PackExport::tr("There are no results yet. Play a board of this pack first."));
        return;
    }
    auto* prompt = new Prompt(
        PackExport::tr("Save my results"),
        PackExport::tr(
            "The file has your name and the replay of %n attempt(s). Send it to the pack’s author.",
            nullptr, static_cast<int>(attempts.size())));
    prompt->setObjectName("saveResults");
    auto* name = new QLineEdit(context.preferences.value(setting::playerName).toString());
    name->setAccessibleName(PackExport::tr("Your name"));
    name->setPlaceholderText(name->accessibleName());
    name->setMaxLength(formats::maxLabelLength);
    ScreenKeyboard::rememberEntries(context.preferences, name, "names");
    prompt->body()->addWidget(name);
    QPushButton* save = prompt->addAnswer(
        PackExport::tr("Save"), [&context, name, attempts, title = shelf.title(),
                                 pack = formats::PackLabels{.id = shelf.pack().uuid.toStdString(),
                                                            .revision = shelf.pack().revision}] {
            const QString player = name->text().simplified();
            const QByteArray bytes = formats::writeResults(
                title.toStdString(), pack,
                {player.toStdString(), attempts, QDateTime::currentMSecsSinceEpoch()});
            context.preferences.setValue(setting::playerName, player);
            chooseFile(
                context,
                {PackExport::tr("Save my results"),
                 PackExport::tr("Results"),
                 {"*.flagday"},
                 fileNameOf(PackExport::tr("%1 results %2").arg(title, player), ".flagday"),
                 [&context, bytes](const QString& path) { saveFile(context, path, bytes); }});
        });
    prompt->addCancel();
    QObject::connect(name, &QLineEdit::returnPressed, save, &QPushButton::click);
    context.stage.ask(prompt);
    name->setFocus(Qt::TabFocusReason);
}

} // namespace flagday::ui
