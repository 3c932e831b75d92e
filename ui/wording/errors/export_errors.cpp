#include "ui/wording/errors/export_errors.h"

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

QStringList describe(const std::vector<catalog::LeftOut>& boards) {
    QStringList lines;
    for (const catalog::LeftOut& board : boards) {
        const QString name = (QString::number(board.number) + u' ' + board.title.c_str()).trimmed();
        if (!board.tooLarge) {
            return lines
                   << ExportErrors::tr(
                          "The Atari’s memory is full: board %1 and those after it are left out.")
                          .arg(name);
        }
        lines << ExportErrors::tr("Board %1 is left out. %2").arg(name, describe(*board.tooLarge));
    }
    return lines;
}

} // namespace flagday::wording
