#include "core/formats/foreign/spoilers.h"

#include "core/sweeper/rules.h"

namespace flagday::formats {

QByteArray writeSpoilers(const sweeper::Board& board) {
    const sweeper::State state = sweeper::openedState(board);
    QByteArray text;
    for (const Cell cell : board.ground.cells()) {
        const int number = state.numbers[cell];
        const QByteArray emoji = state.isHole(cell)                            ? QByteArray("➖")
                                 : board.ground[cell] == sweeper::Ground::Mine ? QByteArray("💣")
                                 : number == 0                                 ? QByteArray("⬜")
                                               : QByteArray::number(number) + "\uFE0F\u20E3";
        text += state.covers[cell] == sweeper::Cover::Open ? emoji : "||" + emoji + "||";
        text += cell.x + 1 == board.ground.width() ? "\n" : "";
    }
    return text;
}

} // namespace flagday::formats
