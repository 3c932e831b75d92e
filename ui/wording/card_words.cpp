#include "ui/wording/card_words.h"

#include <QCoreApplication>

namespace flagday::wording {
namespace {

struct Cards {
    Q_DECLARE_TR_FUNCTIONS(flagday::wording::Cards)
};

} // namespace

formats::CardWords cardWords(const catalog::Puzzle& puzzle) {
    const bool rwb = catalog::gameOf(puzzle.board) == GameId::Rwb;
    const Size size = catalog::sizeOf(puzzle.board);
    QStringList details{rwb ? Cards::tr("Red, White and Blue") : Cards::tr("Sweeper"),
                        QString("%1 × %2").arg(size.width).arg(size.height)};
    if (!rwb) {
        details << Cards::tr("Mines: %1").arg(catalog::minesOf(puzzle.board));
    }
    if (!puzzle.author.empty()) {
        details << Cards::tr("by %1").arg(QString::fromStdString(puzzle.author));
    }
    const QString title =
        puzzle.title.empty() ? details.takeFirst() : QString::fromStdString(puzzle.title);
    return {title, details.join("  ·  "),
            Cards::tr("To play, drop or paste this picture into Flag Day."),
            Cards::tr("This board is too big for a QR code.\n\nSend the card as a PNG file: a "
                      "shrunken copy will not open.")};
}

} // namespace flagday::wording
