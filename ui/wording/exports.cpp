#include "ui/wording/exports.h"

#include "core/formats/limits.h"
#include "ui/wording/errors/export_errors.h"
#include "ui/wording/errors/format_errors.h"

#include <QCoreApplication>

namespace flagday::wording {
namespace {

struct Exports {
    Q_DECLARE_TR_FUNCTIONS(flagday::wording::Exports)
};

QString describeLoss(formats::Loss loss) {
    using enum formats::Loss;
    switch (loss) {
    case Title: return Exports::tr("The title is dropped.");
    case Author: return Exports::tr("The author is dropped.");
    case Note: return Exports::tr("The note is dropped.");
    case Holes: return Exports::tr("This format has no holes, so they become safe tiles.");
    case Clues:
        return Exports::tr(
            "This format has no clues, so they are covered and the board may need a guess.");
    case Start: return Exports::tr("The start tile is dropped, so the first dig is a guess.");
    case PackTitle: return Exports::tr("The pack’s title and its other details are dropped.");
    case QrCode:
        return Exports::tr(
            "The board is too big for a QR code, so only the PNG file itself opens.");
    case QrLibrary:
        return Exports::tr(
            "This copy of Flag Day makes no QR codes, so only the PNG file itself opens.");
    case Undone: return Exports::tr("The moves that were undone are dropped.");
    case Moves: return Exports::tr("The moves of the replay are dropped.");
    }
    return {};
}

} // namespace

QString describe(formats::ExportError error) {
    using enum formats::ExportError;
    switch (error) {
    case SweeperOnly: return Exports::tr("This format holds only Sweeper boards.");
    case ReplayOnly: return Exports::tr("This format holds a replay, and this is only a board.");
    case PlainOnly:
        return Exports::tr("Other programs cannot play back a board with holes or clues.");
    case TooLongForChat:
        return Exports::tr("This board is too big for one Discord message, which holds %L1 "
                           "spoilers and %L2 characters. Send its share code or its card.")
            .arg(formats::maxChatSpoilers)
            .arg(formats::maxChatLength);
    case OneBoardOnly: return Exports::tr("This format holds one board, not a pack.");
    case TooManyBoards:
        return describe(formats::ReadError{formats::ReadError::Code::TooManyBoards});
    case TooLarge:
        return Exports::tr(
                   "These boards make a file of more than %1 MiB, which could not be opened again.")
            .arg(formats::maxFileBytes / formats::mebibyte);
    }
    return {};
}

QString describe(const formats::Refusal& refusal) {
    return std::visit([](auto error) { return describe(error); }, refusal);
}

QString describe(const std::vector<formats::Loss>& losses) {
    QStringList sentences;
    std::ranges::transform(losses, std::back_inserter(sentences), describeLoss);
    return sentences.join(u' ');
}

} // namespace flagday::wording
