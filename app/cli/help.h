#pragma once

#include "app/cli/command.h"

namespace flagday::cli {

QString programHelp(const QList<Command>& commands);
QString commandHelp(const Command& command);

/// `flagday-cli info INPUT [options]`
QString usageOf(const Command& command);

} // namespace flagday::cli
