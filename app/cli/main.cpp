#include "app/cli/help.h"
#include "app/cli/io.h"
#include "app/cli/streams.h"
#include "ui/wording/errors/format_errors.h"
#include "ui/wording/language.h"

#include <QGuiApplication>
#include <QLoggingCategory>

namespace flagday::cli {
namespace {

QList<Command> commands() {
    return {
        infoCommand(),   solveCommand(),   generateCommand(), oddsCommand(), adviseCommand(),
        reviewCommand(), convertCommand(), renderCommand(),   diskCommand(),
    };
}

std::optional<Failure> runCommand(Command command, const QStringList& arguments) {
    command.options << QCommandLineOption("json", Cli::tr("Print JSON, an object a line."))
                    << QCommandLineOption({"h", "help"}, Cli::tr("Show this help."));
    QCommandLineParser call;
    call.addOptions(command.options);
    if (!call.parse(arguments)) {
        return Failure{wording::excerpt(call.errorText()), ExitStatus::WrongUsage};
    }
    if (call.isSet("help")) {
        printLine(commandHelp(command));
        return std::nullopt;
    }
    const bool anyNumber =
        !command.arguments.isEmpty() && command.arguments.back().name.startsWith(u'[');
    if (!anyNumber && call.positionalArguments().size() != command.arguments.size()) {
        return Failure{Cli::tr("Usage: %1").arg(usageOf(command)), ExitStatus::WrongUsage};
    }
    return command.run(call);
}

/// `arguments` begins with the program's name, as QCommandLineParser expects.
std::optional<Failure> dispatch(QStringList arguments) {
    const auto word = std::find_if(arguments.begin() + 1, arguments.end(),
                                   [](const QString& one) { return !one.startsWith(u'-'); });
    const QString name =
        word == arguments.end() ? QString() : arguments.takeAt(word - arguments.begin());
    const QList<Command> table = commands();
    if (arguments.contains("--version")) {
        printLine(QString("flagday-cli " FLAGDAY_VERSION));
        return std::nullopt;
    }
    if (const auto found = std::ranges::find(table, name, &Command::name); found != table.end()) {
        return runCommand(*found, arguments);
    }
    if (name == "help" || arguments.contains("--help") || arguments.contains("-h")) {
        printLine(programHelp(table));
        return std::nullopt;
    }
    return Failure{name.isEmpty() ? Cli::tr("Name a command. flagday-cli --help lists them.")
                                  : Cli::tr("There is no command \"%1\". flagday-cli --help lists "
                                            "them.")
                                        .arg(wording::excerpt(name)),
                   ExitStatus::WrongUsage};
}

/// Only a board card needs fonts, which are slow to start, and not even they need a display.
void startFonts(std::unique_ptr<QCoreApplication>& application) {
    // It would take some of our options for its own.
    static int noArguments = 0;
#ifndef Q_OS_WIN
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    application.reset();
    application = std::make_unique<QGuiApplication>(noArguments, nullptr);
}

} // namespace
} // namespace flagday::cli

int main(int argc, char** argv) {
    using namespace flagday::cli;
    // Standard error gets one line, ours, and not also an image decoder's.
    QLoggingCategory::setFilterRules("*=false");
    useBinaryStreams();
    auto application = std::make_unique<QCoreApplication>(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.contains("convert")) {
        startFonts(application);
    }
    const flagday::wording::Language language;
    auto failure = dispatch(arguments);
    if (!failure && !flushOutput()) {
        failure = Failure{Cli::tr("The output cannot be written.")};
    }
    if (failure) {
        printNote(failure->message);
    }
    return static_cast<int>(failure ? failure->status : ExitStatus::Done);
}
