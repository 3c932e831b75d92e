#pragma once

#include <QCommandLineParser>
#include <QCoreApplication>

#include <optional>

namespace flagday::cli {

/// The context of the command line's own words.
struct Cli {
    Q_DECLARE_TR_FUNCTIONS(flagday::cli::Cli)
};

enum class ExitStatus : std::uint8_t { Done, Refused, WrongUsage };

struct Failure {
    /// One line that names the cause.
    QString message;
    ExitStatus status = ExitStatus::Refused;
};

/// For an option whose value is missing or not of the form that its help gives.
Failure badOption(const QString& name, const QString& form);

struct Argument {
    QString name;
    QString description;
};

struct Command {
    QString name;
    QString summary;
    /// `run` is called only with exactly these, unless the last is in brackets and so may come any
    /// number of times.
    QList<Argument> arguments;
    /// Besides `--json` and `--help`, which every command takes.
    QList<QCommandLineOption> options;
    std::optional<Failure> (*run)(const QCommandLineParser& call);
};

// Each is in the file of its name, and in the table in main.cpp.
Command infoCommand();
Command solveCommand();
Command generateCommand();
Command oddsCommand();
Command adviseCommand();
Command reviewCommand();
Command convertCommand();
Command renderCommand();
Command diskCommand();

} // namespace flagday::cli
