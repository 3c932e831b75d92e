#pragma once

#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace flagday::cli {

struct Run {
    /// -1 after a crash or a hang.
    int status = -1;
    QByteArray output;
    QByteArray errors;

    QByteArrayList lines() const { return output.trimmed().split('\n'); }
    QJsonObject json(int line = 0) const {
        return QJsonDocument::fromJson(lines().value(line)).object();
    }
    /// Nothing but one line on standard error, which names the cause.
    bool failed(int expected, const char* cause) const {
        return status == expected && output.isEmpty() && errors.count('\n') == 1 &&
               errors.contains(cause);
    }
};

/// Runs the real program, with no display.
inline Run runCli(const QStringList& arguments, const QByteArray& input = {}) {
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(name);
    }
    process.setProcessEnvironment(environment);
    process.start(FLAGDAY_CLI, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished() && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

} // namespace flagday::cli
