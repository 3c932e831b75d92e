#include "ui/wording/card_words.h"

#include "ui/wording/games.h"

#include <QCoreApplication>

namespace flagday::wording {
namespace {

struct Cards {
    Q_DECLARE_TR_FUNCTIONS(flagday::wording::Cards)
};

} // namespace

// lupdate would take a qualified return type for the function's scope.
using formats::CardWords;

CardWords cardWords(const catalog::Puzzle& puzzle) {
    const catalog::Board& board = puzzle.board;
    const GameId game = catalog::gameOf(board);
    QStringList details{wordsOf(game).name(), shapeName(board)};
    if (!puzzle.author.empty()) {
        details << Cards::tr("by %1").arg(QString::fromStdString(puzzle.author));
    }
    const QString title =
        puzzle.title.empty() ? details.takeFirst() : QString::fromStdString(puzzle.title);
    return {title, joined(details), Cards::tr("To play, drop or paste this picture into Flag Day."),
            Cards::tr("This board is too big for a QR code.\n\nSend the card as a PNG file: a "
                      "shrunken copy will not open."),
            Cards::tr("Send the card as a PNG file: a shrunken copy will not open.")};
}

} // namespace flagday::wording
