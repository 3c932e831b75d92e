#pragma once

#include "app/cli/command.h"
#include "core/base/result.h"
#include "core/rwb/board.h"
#include "core/sweeper/board.h"

#include <QCommandLineParser>
#include <QJsonObject>
#include <QStringList>

namespace flagday::cli {

/// What `solve` says of a board, to a script and to a person.
struct Solved {
    QJsonObject json;
    QStringList lines;
};

Solved solveBoard(const rwb::Board& board, const QCommandLineParser& call);
Solved solveBoard(const sweeper::Board& board, const QCommandLineParser& call);

Result<Solved, Failure> solveByGuessing(const sweeper::Board& board);
Result<Solved, Failure> solveByGuessing(const rwb::Board& board);

} // namespace flagday::cli
