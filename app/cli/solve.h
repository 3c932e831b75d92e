#pragma once

#include "core/rwb/board.h"
#include "core/sweeper/board.h"

#include <QJsonObject>
#include <QStringList>

namespace flagday::cli {

/// What `solve` says of a board, to a script and to a person.
struct Solved {
    QJsonObject json;
    QStringList lines;
};

Solved solveBoard(const rwb::Board& board);
Solved solveBoard(const sweeper::Board& board);

} // namespace flagday::cli
