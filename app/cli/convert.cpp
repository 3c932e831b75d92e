#include "app/cli/io.h"
#include "core/formats/export.h"
#include "ui/web/web_page.h"
#include "ui/wording/card_words.h"
#include "ui/wording/exports.h"

#include <QFileInfo>

namespace flagday::cli {
namespace {

QString formatList() {
    QStringList names = formats::formatNames();
    if (webpage::isAvailable()) {
        names << "html";
        names.sort();
    }
    return names.join(", ");
}

std::optional<Failure> convertToWebPage(const QCommandLineParser& call, const QString& output) {
    auto contents = readContents(call);
    if (!contents) {
        return contents.error();
    }
    if (call.isSet("board")) {
        contents->title.clear();
    }
    const auto page = webpage::write(*contents);
    if (!page) {
        return Failure{page.error()};
    }
    if (auto failure = writeBytes(output, *page)) {
        return failure;
    }
    // A page holds all that board text does.
    if (const auto losses = formats::lossesOf(*contents, formats::Format::Text); !losses.empty()) {
        printNote(wording::describe(losses));
    }
    return std::nullopt;
}

std::optional<Failure> runConvert(const QCommandLineParser& call) {
    const QString output = call.positionalArguments().back();
    const QString named =
        (call.isSet("to") ? call.value("to") : QFileInfo(output).suffix()).toLower();
    if (named == "html" || named == "htm") {
        return convertToWebPage(call, output);
    }
    const auto format =
        call.isSet("to") ? formats::formatNamed(call.value("to")) : formats::formatOfFile(output);
    if (!format) {
        return Failure{Cli::tr("Name the format by the output's extension or with --to: %1.")
                           .arg(formatList()),
                       ExitStatus::WrongUsage};
    }
    auto contents = readContents(call);
    if (!contents) {
        return contents.error();
    }
    if (call.isSet("board")) {
        contents->title.clear();
    }
    const auto bytes =
        formats::write(*contents, *format, wording::cardWords(contents->puzzles.front()));
    if (!bytes) {
        return Failure{wording::describe(bytes.error())};
    }
    if (auto failure = writeBytes(output, *bytes)) {
        return failure;
    }
    if (const auto losses = formats::lossesOf(*contents, *format); !losses.empty()) {
        printNote(wording::describe(losses));
    }
    return std::nullopt;
}

} // namespace

Command convertCommand() {
    return {"convert",
            Cli::tr("Write a board in another format, and say what that drops."),
            {inputArgument(),
             {"OUTPUT", Cli::tr("A file whose extension names the format, or - with --to.")}},
            {{"to", formatList(), "FORMAT"}, boardOption()},
            runConvert};
}

} // namespace flagday::cli
