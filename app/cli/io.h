#pragma once

#include "app/cli/command.h"
#include "core/base/result.h"
#include "core/formats/contents.h"
#include "core/sweeper/position.h"
#include "core/sweeper/solver/verdict.h"

#include <QJsonObject>

namespace flagday::cli {

/// A command that reads boards has this as its first argument, and takes boardOption.
Argument inputArgument();
QCommandLineOption boardOption();

/// What inputArgument describes.
formats::Read<formats::Contents> readArgument(const QString& argument);
/// The boards of the first argument, or the one that `--board` picks. A caller that has read the
/// file already gives its `bytes`, as standard input can be read only once.
Result<formats::Contents, Failure> readContents(const QCommandLineParser& call,
                                                const std::optional<QByteArray>& bytes = {});
/// The same, for a command that takes one board only.
Result<catalog::Puzzle, Failure> readPuzzle(const QCommandLineParser& call,
                                            const std::optional<QByteArray>& bytes = {});

Argument positionArgument();
/// The position of the first argument.
Result<sweeper::Position, Failure> readPosition(const QCommandLineParser& call);

/// A file, or standard input for `-`.
Result<QByteArray, Failure> readBytes(const QString& path);
/// A file is replaced whole or not at all. A pipe, a device, and standard output for `-` are
/// written into.
std::optional<Failure> writeBytes(const QString& path, const QByteArray& bytes);

void printLine(const QString& line);
void printLine(const QJsonObject& object);
/// False once a write has failed, as when the reader has gone. A command should then stop.
bool outputIsOpen();
/// False unless all that was printed has been written.
bool flushOutput();
/// To standard error, after the program's name.
void printNote(const QString& line);

/// `rows` and `start`.
QJsonObject jsonOf(const catalog::Board& board);
QJsonValue jsonOf(Cell cell);
QJsonValue jsonOf(const std::vector<Cell>& cells);
/// For people: `3,4`, with spaces between cells.
QString placesOf(const std::vector<Cell>& cells);
/// Null when undecided.
QJsonValue jsonOf(sweeper::NoGuess noGuess);

} // namespace flagday::cli
