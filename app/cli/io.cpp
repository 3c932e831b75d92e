#include "app/cli/io.h"

#include "core/formats/files.h"
#include "core/formats/foreign/position.h"
#include "core/formats/grid/grid.h"
#include "core/formats/read.h"
#include "ui/wording/errors/format_errors.h"

#include <QDeadlineTimer>
#include <QFile>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <cstdio>
#include <filesystem>

namespace flagday::cli {
namespace {

constexpr QStringView standardStream = u"-";

void put(const QByteArray& bytes, std::FILE* stream) {
    std::fwrite(bytes.constData(), 1, bytes.size(), stream);
}

/// Whether the path leads through a descriptor, as /dev/stdout does. The file behind one is open
/// already, and would be lost to its owner if it were replaced.
bool isDescriptor(const QString& path) {
    constexpr int mostLinks = 40;
    static const QRegularExpression folder(R"(^/(dev|proc/.+)/fd$)");
    std::filesystem::path step = QFileInfo(path).filesystemAbsoluteFilePath();
    std::error_code noLink;
    for (int links = 0; links < mostLinks && !noLink; ++links) {
        if (QFileInfo(step.parent_path()).canonicalFilePath().contains(folder)) {
            return true;
        }
        step = step.parent_path() / std::filesystem::read_symlink(step, noLink);
    }
    return false;
}

std::optional<formats::WriteError> writeTo(const QString& path, const QByteArray& bytes) {
    const QFileInfo target(path);
    if (!target.exists() || (target.isFile() && !isDescriptor(path))) {
        return formats::writeFile(path, bytes);
    }
    QFile stream(path);
    const bool written = stream.open(target.isFile() ? QIODevice::Append : QIODevice::WriteOnly) &&
                         stream.write(bytes) == bytes.size() && stream.flush();
    return written ? std::nullopt : std::optional(formats::WriteError{stream.errorString()});
}

formats::Read<QByteArray> readStandardInput() {
    QFile input;
    // A closed stream reads as an empty one, which is refused.
    std::ignore = input.open(stdin, QIODevice::ReadOnly);
    return formats::readBytes(input);
}

} // namespace

formats::Read<formats::Contents> readArgument(const QString& argument) {
    if (argument != standardStream) {
        return formats::readInput(argument);
    }
    const auto bytes = readStandardInput();
    return bytes ? formats::read(*bytes) : bytes.error();
}

Argument inputArgument() {
    return {"INPUT", Cli::tr("A file, - for standard input, or a share code, game ID or link.")};
}

QCommandLineOption boardOption() {
    return {"board", Cli::tr("Take only this board of a pack, counted from 1."), "N"};
}

Result<formats::Contents, Failure> readContents(const QCommandLineParser& call,
                                                const std::optional<QByteArray>& bytes) {
    const int number = call.value("board").toInt();
    if (call.isSet("board") && number < 1) {
        return badOption("board", "1");
    }
    const QString input = call.positionalArguments().front();
    auto contents = bytes ? formats::read(*bytes, input) : readArgument(input);
    if (!contents) {
        return Failure{wording::describe(contents.error())};
    }
    if (number > std::ssize(contents->puzzles)) {
        return Failure{Cli::tr("There is no board %1: the last is number %2.")
                           .arg(number)
                           .arg(contents->puzzles.size())};
    }
    for (const formats::ReadError& warning : contents->warnings) {
        printNote(wording::describe(warning));
    }
    return number > 0 ? formats::Contents{{contents->puzzles[number - 1]}, contents->title}
                      : *std::move(contents);
}

Result<catalog::Puzzle, Failure> readPuzzle(const QCommandLineParser& call,
                                            const std::optional<QByteArray>& bytes) {
    const auto contents = readContents(call, bytes);
    if (!contents) {
        return contents.error();
    }
    if (contents->puzzles.size() > 1) {
        return Failure{Cli::tr("This is a pack. Pick one of its boards with --board.")};
    }
    return contents->puzzles.front();
}

Argument positionArgument() {
    return {"POSITION", Cli::tr("A .mine file, or - for standard input. Flags are not trusted.")};
}

Result<sweeper::Position, Failure> readPosition(const QCommandLineParser& call) {
    const auto bytes = readBytes(call.positionalArguments().front());
    if (!bytes) {
        return bytes.error();
    }
    const auto position = formats::readPosition(*bytes);
    if (!position) {
        return Failure{wording::describe(position.error())};
    }
    return *position;
}

Result<QByteArray, Failure> readBytes(const QString& path) {
    const auto bytes = path == standardStream ? readStandardInput() : formats::readBytes(path);
    if (!bytes) {
        return Failure{wording::describe(bytes.error())};
    }
    return *bytes;
}

std::optional<Failure> writeBytes(const QString& path, const QByteArray& bytes) {
    if (path == standardStream) {
        put(bytes, stdout);
    } else if (const auto error = writeTo(path, bytes)) {
        return Failure{wording::describe(*error)};
    }
    return std::nullopt;
}

void printLine(const QString& line) {
    put(line.toUtf8() + '\n', stdout);
}

void printLine(const QJsonObject& object) {
    put(QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n', stdout);
}

bool outputIsOpen() {
    // Only a write finds out, and one for every line would slow a quick command by a third.
    static QDeadlineTimer nextFlush;
    if (!nextFlush.hasExpired()) {
        return std::ferror(stdout) == 0;
    }
    nextFlush.setRemainingTime(std::chrono::milliseconds(20));
    return flushOutput();
}

bool flushOutput() {
    return std::fflush(stdout) == 0 && std::ferror(stdout) == 0;
}

void printNote(const QString& line) {
    put("flagday-cli: " + line.toUtf8() + '\n', stderr);
}

QJsonObject jsonOf(const catalog::Board& board) {
    const auto start = catalog::startOf(board);
    return {{"rows", QJsonArray::fromStringList(formats::rowsOf(board))},
            {"start", start ? jsonOf(*start) : QJsonValue()}};
}

QJsonValue jsonOf(Cell cell) {
    return QJsonArray{cell.x, cell.y};
}

QJsonValue jsonOf(const std::vector<Cell>& cells) {
    QJsonArray array;
    for (const Cell cell : cells) {
        array << jsonOf(cell);
    }
    return array;
}

QString placesOf(const std::vector<Cell>& cells) {
    QStringList places;
    for (const Cell cell : cells) {
        places << QString("%1,%2").arg(cell.x).arg(cell.y);
    }
    return places.join(u' ');
}

QJsonValue jsonOf(sweeper::NoGuess noGuess) {
    return noGuess == sweeper::NoGuess::Undecided ? QJsonValue()
                                                  : QJsonValue(noGuess == sweeper::NoGuess::Yes);
}

} // namespace flagday::cli
