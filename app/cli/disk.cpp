#include "app/cli/io.h"
#include "ui/wording/errors/export_errors.h"
#include "ui/wording/errors/format_errors.h"

#include <QFileInfo>
#include <QJsonArray>

namespace flagday::cli {
namespace {

std::optional<Failure> runDisk(const QCommandLineParser& call) {
    const QString output = call.value("output");
    const QString extension = QFileInfo(output).suffix().toLower();
    if (extension != "atr" && extension != "xex") {
        return badOption("output", "games.atr");
    }
    screen::Disk disk;
    QStringList notes;
    QJsonArray leftOut;
    qsizetype boards = 0;
    for (const QString& input : call.positionalArguments()) {
        const auto about = [&](const QString& text) {
            return wording::excerpt(input) + ": " + text;
        };
        const auto contents = readArgument(input);
        if (!contents) {
            return Failure{about(wording::describe(contents.error()))};
        }
        for (const formats::ReadError& warning : contents->warnings) {
            notes << about(wording::describe(warning));
        }
        const auto missing = catalog::addPack(
            disk, {contents->title, contents->pack.author, contents->pack.note}, contents->puzzles);
        boards += std::ssize(contents->puzzles) - std::ssize(missing);
        for (const QString& line : wording::describe(missing)) {
            notes << about(line);
        }
        for (const catalog::LeftOut& board : missing) {
            leftOut << QJsonObject{{"input", input},
                                   {"board", board.number},
                                   {"reason", board.tooLarge ? "too_large" : "disk_full"}};
        }
    }
    const screen::Bytes bytes = extension == "atr" ? disk.atr() : disk.xex();
    if (auto failure = writeBytes(output, QByteArrayView(bytes).toByteArray())) {
        return failure;
    }
    std::ranges::for_each(notes, printNote);
    if (call.isSet("json")) {
        printLine(QJsonObject{{"boards", boards}, {"left_out", leftOut}});
    }
    return std::nullopt;
}

} // namespace

Command diskCommand() {
    return {
        "disk",
        Cli::tr("Write both whole games for the Atari, with each input as a pack."),
        {{"[INPUT...]", inputArgument().description}},
        {{{"o", "output"}, Cli::tr("A bootable .atr disk image, or one .xex program."), "FILE"}},
        runDisk};
}

} // namespace flagday::cli
