#include "app/cli/help.h"

namespace flagday::cli {
namespace {

QString helpRow(const QString& name, const QString& description) {
    constexpr int nameWidth = 20;
    return "  " + name.leftJustified(nameWidth) + u' ' + description;
}

} // namespace

QString programHelp(const QList<Command>& commands) {
    QStringList lines{Cli::tr("Usage: %1").arg("flagday-cli COMMAND [options]"),
                      {},
                      Cli::tr("Works with boards of Red, White and Blue and of Sweeper."),
                      {}};
    for (const Command& command : commands) {
        lines << helpRow(command.name, command.summary);
    }
    lines << QString() << helpRow("COMMAND --help", Cli::tr("Show a command's options."))
          << helpRow("--version", Cli::tr("Show the version.")) << QString()
          << Cli::tr("Exit status: 0 done, 1 bad input or a request that can't be met, "
                     "2 wrong usage.");
    return lines.join(u'\n');
}

QString commandHelp(const Command& command) {
    QStringList lines{Cli::tr("Usage: %1").arg(usageOf(command)), {}, command.summary, {}};
    for (const Argument& argument : command.arguments) {
        lines << helpRow(argument.name, argument.description);
    }
    for (const QCommandLineOption& option : command.options) {
        QStringList spellings;
        for (const QString& name : option.names()) {
            spellings << (name.size() == 1 ? "-" : "--") + name;
        }
        lines << helpRow(spellings.join(", ") + u' ' + option.valueName(), option.description());
    }
    return lines.join(u'\n');
}

QString usageOf(const Command& command) {
    QStringList words{"flagday-cli", command.name};
    for (const Argument& argument : command.arguments) {
        words << argument.name;
    }
    return words.join(u' ') + " [options]";
}

} // namespace flagday::cli
