#include "ui/wording/export_errors.h"

#include <QCoreApplication>

namespace flagday::wording {
namespace {

struct ExportErrors {
    Q_DECLARE_TR_FUNCTIONS(flagday::wording::ExportErrors)
};

} // namespace

QString describe(const catalog::ExportError& error) {
    return ExportErrors::tr(
               "This board is %1x%2, and an Atari program of this game holds at most %3x%4.")
        .arg(error.size.width)
        .arg(error.size.height)
        .arg(error.largest.width)
        .arg(error.largest.height);
}

} // namespace flagday::wording
