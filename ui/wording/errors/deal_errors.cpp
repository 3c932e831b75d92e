#include "ui/wording/errors/deal_errors.h"

#include <QCoreApplication>

namespace flagday::wording {
namespace {

struct DealErrors {
    Q_DECLARE_TR_FUNCTIONS(flagday::wording::DealErrors)
};

} // namespace

QString describe(const catalog::DealError& error) {
    using enum catalog::DealError::Code;
    switch (error.code) {
    case BadSize:
        return DealErrors::tr("Each side of the board must be from %1 to %2 tiles.")
            .arg(error.least)
            .arg(error.most);
    case BadMineCount:
        if (error.most < error.least) {
            return DealErrors::tr("The board is too small for a mine and nine safe tiles.");
        }
        return DealErrors::tr("A board of this size takes from %1 to %2 mines.")
            .arg(error.least)
            .arg(error.most);
    case StartOffBoard: return DealErrors::tr("The start tile is off the board.");
    case NoBoardOfGrade:
        return DealErrors::tr(
            "No board of that grade was found with this size and this many mines.");
    case NoFairBoard:
        return DealErrors::tr("No board that needs no guess was found with this many mines.");
    }
    return {};
}

} // namespace flagday::wording
