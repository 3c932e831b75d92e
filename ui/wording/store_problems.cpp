#include "ui/wording/store_problems.h"

#include <QCoreApplication>
#include <QDir>

namespace flagday::wording {
namespace {

struct StoreProblems {
    Q_DECLARE_TR_FUNCTIONS(flagday::wording::StoreProblems)
};

QString sentenceFor(storage::Problem::Code code) {
    using enum storage::Problem::Code;
    switch (code) {
    case SetAside:
        return StoreProblems::tr("The file of scores, saved games and boards was damaged, so a new "
                                 "one has been started. The old one is kept as %1.");
    case Damaged:
        return StoreProblems::tr("%1 is damaged and could not be set aside. You can play on, but "
                                 "scores and games may not be saved.");
    case Newer:
        return StoreProblems::tr("%1 belongs to a newer Flag Day and has been left alone. You can "
                                 "play on, but nothing will be kept after you quit.");
    case Full:
        return StoreProblems::tr("The disk that holds %1 is full. You can play on, but scores and "
                                 "games are not being saved.");
    case ReadOnly:
        return StoreProblems::tr("%1 cannot be written to. You can play on, but scores and games "
                                 "are not being saved.");
    case Locked:
        return StoreProblems::tr("Another program has locked %1. You can play on, and saving will "
                                 "resume when it lets go.");
    case Failed: break;
    }
    return StoreProblems::tr("%1 could not be read or written; the disk may be full or failing. "
                             "You can play on, but scores and games may not be saved.");
}

} // namespace

QString describe(const storage::Problem& problem) {
    return sentenceFor(problem.code).arg(QDir::toNativeSeparators(problem.path));
}

} // namespace flagday::wording
