#include "core/formats/foreign/spoilers.h"

#include "core/formats/limits.h"
#include "core/sweeper/rules.h"

#include <QString>

namespace flagday::formats {

std::optional<QByteArray> writeSpoilers(const sweeper::Board& board) {
    const sweeper::State state = sweeper::openedState(board);
    QByteArray text =
        "Mines: " + QByteArray::number(board.ground.count(sweeper::Ground::Mine)) + '\n';
    for (const Cell cell : board.ground.cells()) {
        const int number = state.numbers[cell];
        const QByteArray emoji = state.isHole(cell)                            ? QByteArray("➖")
                                 : board.ground[cell] == sweeper::Ground::Mine ? QByteArray("💣")
                                 : number == 0                                 ? QByteArray("⬜")
                                               : QByteArray::number(number) + "\uFE0F\u20E3";
        text += state.covers[cell] == sweeper::Cover::Open ? emoji : "||" + emoji + "||";
        text += cell.x + 1 == board.ground.width() ? "\n" : "";
    }
    const bool fits = text.count('|') / 4 <= maxChatSpoilers &&
                      QString::fromUtf8(text).trimmed().size() <= maxChatLength;
    return fits ? std::optional(text) : std::nullopt;
}

} // namespace flagday::formats
