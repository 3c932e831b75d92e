#include "ui/library/packs/pack_export.h"

#include "core/formats/export.h"
#include "core/formats/labels.h"
#include "core/formats/limits.h"
#include "core/formats/native/results_text.h"
#include "core/storage/library/import.h"
#include "core/storage/library/pack_results.h"
#include "ui/games/fairness_warning.h"
#include "ui/kit/controls/widgets.h"
#include "ui/kit/files/file_chooser.h"
#include "ui/kit/jobs/long_task.h"
#include "ui/kit/stage/screen_keyboard.h"
#include "ui/library/packs/sweeper_sheet.h"
#include "ui/wording/exports.h"
#include "ui/wording/games.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>

namespace flagday::ui {
namespace {

struct PackExport {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::PackExport)
};

/// The bytes, or why there are none.
using Written = Result<QByteArray, QString>;

Written writeShelf(const formats::Contents& pack, formats::Format format) {
    if (pack.puzzles.empty()) {
        return PackExport::tr("The boards could not be read.");
    }
    const auto bytes = formats::write(pack, format);
    return bytes ? Written(*bytes) : Written(wording::describe(bytes.error()));
}

/// Asks where to save, and then makes the file in the background.
void saveInBackground(Context& context, FileRequest request,
                      const std::function<Written(const TaskControl&)>& make) {
    request.chosen = [&context, make, title = request.title](const QString& path) {
        const auto write = [=](const TaskControl& control) -> std::optional<formats::WriteError> {
            const Written bytes = make(control);
            if (!bytes) {
                return formats::WriteError{bytes.error()};
            }
            return control.stop.stop_requested() ? std::nullopt : formats::writeFile(path, *bytes);
        };
        (new LongTask(context, title))->run(write, [&context, path](const auto& error) {
            reportSaving(context.stage, path, error);
        });
    };
    chooseFile(context, std::move(request));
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
            send);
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

void saveSheet(Context& context, const Shelf& shelf) {
    const std::vector<ShelfBoard> boards =
        shelf.boards(0, std::min(shelf.count(), mostBoardsOnSheet));
    const QString limits = PackExport::tr("A sheet holds up to %1 Sweeper boards of up to %2 tiles "
                                          "a side that have clues or a start.")
                               .arg(mostBoardsOnSheet)
                               .arg(longestSideOnSheet);
    if (std::ranges::none_of(boards, suitsPaper, &ShelfBoard::puzzle)) {
        context.stage.tell(PackExport::tr("There is nothing to print"), limits);
        return;
    }
    const auto save = [&context, title = shelf.title(), read = shelf.reader()] {
        saveInBackground(
            context,
            {PackExport::tr("Save a sheet to print"), "PDF", {"*.pdf"}, fileNameOf(title, ".pdf")},
            [read](const TaskControl& control) {
                return Written(printSheet(read(control), control));
            });
    };
    const auto printed = std::ranges::count_if(boards, suitsPaper, &ShelfBoard::puzzle);
    if (printed == shelf.count()) {
        save();
        return;
    }
    QStringList leftOut;
    for (int place = 0; place < std::ssize(boards); ++place) {
        if (!suitsPaper(boards[place].puzzle)) {
            leftOut << numberedTitle(place + 1, boards[place].name);
        }
    }
    auto* prompt = new Prompt(PackExport::tr("%n board(s) cannot be printed", nullptr,
                                             shelf.count() - static_cast<int>(printed)),
                              (limits + "\n\n" + leftOut.join('\n')).trimmed());
    prompt->addAnswer(PackExport::tr("Save the rest"), save);
    prompt->addCancel();
    context.stage.ask(prompt);
}

void copyPackResult(Context& context, const Shelf& shelf) {
    constexpr std::size_t marksInLine = 10;
    constexpr std::size_t mostMarks = 100;
    const storage::PlayerRow row = storage::checkResults(
        {{}, storage::bestWins(context.store.database, shelf.entries())}, shelf.entries());
    const QSet<QString> solved = context.store.seenBoards.solved();
    QString marks;
    for (std::size_t place = 0; place < std::min(row.wins.size(), mostMarks); ++place) {
        const bool alone =
            row.wins[place] && row.wins[place]->kind != storage::CheckedWin::Kind::Assisted;
        marks += place > 0 && place % marksInLine == 0 ? "\n" : "";
        marks += alone ? "✅" : solved.contains(shelf.entries()[place].layout) ? "💡" : "⬜";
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
    const std::vector<catalog::Record> wins =
        storage::bestWins(context.store.database, shelf.entries());
    if (wins.empty()) {
        context.stage.notify(
            PackExport::tr("No replay of a win is kept. Win a board of this pack first."));
        return;
    }
    auto* prompt = new Prompt(
        PackExport::tr("Save my results"),
        PackExport::tr(
            "The file has your name and the replay of %n win(s). Send it to the pack’s author.",
            nullptr, static_cast<int>(wins.size())));
    prompt->setObjectName("saveResults");
    auto* name = new QLineEdit(context.preferences.value(setting::playerName).toString());
    name->setAccessibleName(PackExport::tr("Your name"));
    name->setPlaceholderText(name->accessibleName());
    name->setMaxLength(formats::maxLabelLength);
    ScreenKeyboard::rememberEntries(context.preferences, name, "names");
    prompt->body()->addWidget(name);
    QPushButton* save = prompt->addAnswer(PackExport::tr("Save"), [&context, name, wins,
                                                                   title = shelf.title(),
                                                                   id = shelf.pack().uuid] {
        const QString player = name->text().simplified();
        const QByteArray bytes = formats::writeResults(title.toStdString(), id.toStdString(),
                                                       {player.toStdString(), wins});
        context.preferences.setValue(setting::playerName, player);
        chooseFile(context,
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
