#pragma once

#include <QString>

namespace flagday {

namespace ui {
struct Context;
}

/// What a launch asks of the window, which may be that of an earlier launch.
struct Request {
    /// A file or a code, if one was given.
    QString input;
    /// Where a relative name is to be looked for.
    QString workingFolder;
    bool oneSwitch = false;
    bool dwell = false;
};

QByteArray writeRequest(const Request& request);
Request readRequest(const QByteArray& bytes);

void carryOut(ui::Context& context, const Request& request);

} // namespace flagday
