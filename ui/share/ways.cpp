#include "ui/share/ways.h"

#include "core/formats/labels.h"
#include "core/formats/record_text.h"
#include "core/play/round.h"
#include "ui/kit/file_chooser.h"
#include "ui/wording/card_words.h"
#include "ui/wording/exports.h"
#include "ui/wording/games.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace flagday::ui {
namespace {

using formats::Format;

struct Ways {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::Ways)
};

struct FileKind {
    QString request;
    QString name;
    QString extension;
};

FileKind kindOf(Format format) {
    switch (format) {
    case Format::Card: return {Ways::tr("Save the board card"), Ways::tr("Pictures"), ".png"};
    case Format::Xex:
        return {Ways::tr("Save an Atari program"), Ways::tr("Atari programs"), ".xex"};
    case Format::Mbf: return {Ways::tr("Save as a file"), Ways::tr("MBF boards"), ".mbf"};
    default: return {Ways::tr("Save as a file"), Ways::tr("Boards"), ".flagday"};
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
        stage.tell(Ways::tr("The board cannot be shared that way"),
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
    case Format::Code: return Ways::tr("Share code copied. Paste it into any message.");
    case Format::Card: return Ways::tr("Board card copied. Paste it into any message.");
    default: return Ways::tr("Copied.");
    }
}

} // namespace

void saveAs(Context& context, const catalog::Puzzle& puzzle, Format format) {
    if (const auto bytes = writeOrRefuse(context.stage, {{puzzle}}, format)) {
        askWhereToSave(context, kindOf(format), titleOrGame(puzzle), *bytes);
    }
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
        Round::restore(catalog::startGame(board, record.terms.rules), record.history);
    const bool won = round->outcome() == Outcome::Won;
    const QString time = wording::scoreTime(record.history.elapsed);
    const QStringList lines{
        wording::joined({"Flag Day", wording::wordsOf(catalog::gameOf(board)).name()}),
        wording::joined({QString::fromStdString(record.puzzle.title), wording::shapeName(board)}),
        wording::joined(
            {won ? Ways::tr("✅ Solved in %1").arg(time) : Ways::tr("💥 Lost after %1").arg(time),
             Ways::tr("%n move(s)", nullptr, round->game().tally().moves),
             round->assisted()     ? Ways::tr("with help")
             : record.terms.repeat ? Ways::tr("a repeat")
                                   : Ways::tr("first try, no help")})};
    QGuiApplication::clipboard()->setText(lines.join('\n'));
    context.stage.notify(Ways::tr("Your result is copied. It gives nothing away."));
}

void saveReplay(Context& context, const catalog::Record& record) {
    askWhereToSave(context, {Ways::tr("Save the replay"), Ways::tr("Replays"), ".flagday"},
                   Ways::tr("Replay of %1").arg(titleOrGame(record.puzzle)),
                   formats::writeRecord(record));
}

void saveRawvf(Context& context, const catalog::Record& record) {
    if (const auto bytes =
            writeOrRefuse(context.stage, {{record.puzzle}, {}, record}, Format::Rawvf)) {
        askWhereToSave(context, {Ways::tr("Save the replay"), Ways::tr("Replays"), ".rawvf"},
                       Ways::tr("Replay of %1").arg(titleOrGame(record.puzzle)), *bytes);
    }
}

void keepInLibrary(Context& context, const catalog::Puzzle& puzzle) {
    context.stage.notify(context.store.library.add(puzzle)
                             ? Ways::tr("Kept in My boards.")
                             : Ways::tr("The board could not be kept."));
}

} // namespace flagday::ui
