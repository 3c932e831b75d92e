#include "ui/share/export_actions.h"

#include "core/formats/labels.h"
#include "core/formats/native/record_text.h"
#include "core/play/round.h"
#include "core/storage/library/library.h"
#include "ui/games/web_page_prompt.h"
#include "ui/kit/files/file_chooser.h"
#include "ui/wording/card_words.h"
#include "ui/wording/exports.h"
#include "ui/wording/games.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace flagday::ui {
namespace {

using formats::Format;

struct ExportActions {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::ExportActions)
};

struct FileKind {
    QString request;
    QString name;
    QString extension;
};

FileKind kindOf(Format format) {
    const QString extension = formats::extensionOf(format);
    switch (format) {
    case Format::Card:
        return {ExportActions::tr("Save the board card"), ExportActions::tr("Pictures"), extension};
    case Format::Xex:
        return {ExportActions::tr("Save an Atari program"), ExportActions::tr("Atari programs"),
                extension};
    default: return {ExportActions::tr("Save as a file"), ExportActions::tr("Boards"), extension};
    }
}

QString titleOrGame(const catalog::Puzzle& puzzle) {
    return puzzle.title.empty() ? wording::wordsOf(catalog::gameOf(puzzle.board)).name()
                                : QString::fromStdString(puzzle.title);
}

std::optional<QByteArray> writeOrRefuse(Stage& stage, const formats::Contents& contents,
                                        Format format) {
    const auto bytes =
        formats::write(contents, format, wording::cardWords(contents.puzzles.front()));
    if (!bytes) {
        stage.tell(ExportActions::tr("The board cannot be shared that way"),
                   wording::describe(bytes.error()));
        return std::nullopt;
    }
    return *bytes;
}

void askWhereToSave(Context& context, const FileKind& kind, const QString& title,
                    const QByteArray& bytes) {
    chooseFile(context,
               {kind.request,
                kind.name,
                {'*' + kind.extension},
                formats::safeFileName(title.toStdString()) + kind.extension,
                [&context, bytes](const QString& path) { saveFile(context, path, bytes); }});
}

QString copiedNotice(Format format) {
    switch (format) {
    case Format::Code: return ExportActions::tr("Share code copied. Paste it into any message.");
    case Format::Card: return ExportActions::tr("Board card copied. Paste it into any message.");
    default: return ExportActions::tr("Copied.");
    }
}

} // namespace

void saveAs(Context& context, const catalog::Puzzle& puzzle, Format format) {
    if (const auto bytes = writeOrRefuse(context.stage, {{puzzle}}, format)) {
        askWhereToSave(context, kindOf(format), titleOrGame(puzzle), *bytes);
    }
}

void saveAsWebPage(Context& context, const catalog::Puzzle& puzzle) {
    askToSaveWebPage(context, titleOrGame(puzzle),
                     [puzzle](const TaskControl&) { return formats::Contents{{puzzle}}; });
}

void copyAs(Context& context, const catalog::Puzzle& puzzle, Format format) {
    const formats::Contents contents{{puzzle}};
    const auto bytes = writeOrRefuse(context.stage, contents, format);
    if (!bytes) {
        return;
    }
    auto* data = new QMimeData;
    if (format == Format::Card) {
        data->setData("image/png", *bytes);
        data->setImageData(QImage::fromData(*bytes));
    } else {
        data->setText(QString::fromUtf8(bytes->trimmed()));
    }
    QGuiApplication::clipboard()->setMimeData(data);
    const QString losses = wording::describe(formats::lossesOf(contents, format));
    context.stage.notify((copiedNotice(format) + ' ' + losses).trimmed());
}

void copyResult(Context& context, const catalog::Record& record) {
    const catalog::Board& board = record.puzzle.board;
    const auto round =
        Round::restore(catalog::startGame(board, record.settings.rules), record.history);
    const bool won = round->outcome() == Outcome::Won;
    const QString time = wording::scoreTime(record.history.elapsed);
    const QStringList lines{
        wording::joined({"Flag Day", wording::wordsOf(catalog::gameOf(board)).name()}),
        wording::joined({QString::fromStdString(record.puzzle.title), wording::shapeName(board)}),
        wording::joined({won ? ExportActions::tr("✅ Solved in %1").arg(time)
                             : ExportActions::tr("💥 Lost after %1").arg(time),
                         ExportActions::tr("%n move(s)", nullptr, round->game().stats().moves),
                         round->assisted()        ? ExportActions::tr("with help")
                         : record.settings.repeat ? ExportActions::tr("a repeat")
                                                  : ExportActions::tr("first try, no help")})};
    QGuiApplication::clipboard()->setText(lines.join('\n'));
    context.stage.notify(ExportActions::tr("Your result is copied. It gives nothing away."));
}

void saveReplay(Context& context, const catalog::Record& record) {
    askWhereToSave(context,
                   {ExportActions::tr("Save the replay"), ExportActions::tr("Replays"), ".flagday"},
                   ExportActions::tr("Replay of %1").arg(titleOrGame(record.puzzle)),
                   formats::writeRecord(record));
}

void saveRawvf(Context& context, const catalog::Record& record) {
    if (const auto bytes =
            writeOrRefuse(context.stage, {{record.puzzle}, {}, record}, Format::Rawvf)) {
        askWhereToSave(
            context, {ExportActions::tr("Save the replay"), ExportActions::tr("Replays"), ".rawvf"},
            ExportActions::tr("Replay of %1").arg(titleOrGame(record.puzzle)), *bytes);
    }
}

void keepInLibrary(Context& context, const catalog::Puzzle& puzzle) {
    context.stage.notify(context.store.library.add(puzzle)
                             ? ExportActions::tr("Kept in My boards.")
                             : ExportActions::tr("The board could not be kept."));
}

} // namespace flagday::ui
