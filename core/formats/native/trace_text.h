#pragma once

#include "core/formats/lines.h"
#include "core/play/trace.h"

namespace flagday::formats {

/// A line for each point, as a change from the one before: `16 3,-2`, or `40 0,0 click`.
QByteArray writeTrace(const Trace& trace);

/// Takes all the lines that are left.
Read<Trace> readTrace(Lines& lines);

} // namespace flagday::formats
