#include "app/cli/io.h"
#include "core/formats/export.h"
#include "ui/wording/card_words.h"
#include "ui/wording/exports.h"

namespace flagday::cli {
namespace {

std::optional<Failure> runConvert(const QCommandLineParser& call) {
    const QString output = call.positionalArguments().back();
    const auto format =
        call.isSet("to") ? formats::formatNamed(call.value("to")) : formats::formatOfFile(output);
    if (!format) {
        return Failure{Cli::tr("Name the format by the output's extension or with --to: %1.")
                           .arg(formats::formatNames().join(", ")),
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
            {{"to", formats::formatNames().join(", "), "FORMAT"}, boardOption()},
            runConvert};
}

} // namespace flagday::cli
