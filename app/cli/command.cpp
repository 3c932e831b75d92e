#include "app/cli/command.h"

namespace flagday::cli {

Failure badOption(const QString& name, const QString& form) {
    return {Cli::tr("The option --%1 needs a value such as %2.").arg(name, form),
            ExitStatus::WrongUsage};
}

} // namespace flagday::cli
