#include "ui/wording/store_troubles.h"

#include <QCoreApplication>
#include <QDir>

namespace flagday::wording {
namespace {

struct StoreTroubles {
    Q_DECLARE_TR_FUNCTIONS(flagday::wording::StoreTroubles)
};

QString sentenceFor(storage::Trouble::Code code) {
    using enum storage::Trouble::Code;
    switch (code) {
    case SetAside:
        return StoreTroubles::tr("The file of scores, saved games and boards was damaged, so a new "
                                 "one has been started. The old one is kept as %1.");
    case Damaged:
        return StoreTroubles::tr("%1 is damaged and could not be set aside. You can play on, but "
                                 "scores and games may not be saved.");
    case Newer:
        return StoreTroubles::tr("%1 belongs to a newer Flag Day and has been left alone. You can "
                                 "play on, but nothing will be kept after you quit.");
    case Full:
        return StoreTroubles::tr("The disk that holds %1 is full. You can play on, but scores and "
                                 "games are not being saved.");
    case ReadOnly:
        return StoreTroubles::tr("%1 cannot be written to. You can play on, but scores and games "
                                 "are not being saved.");
    case Locked:
        return StoreTroubles::tr("Another program has locked %1. You can play on, and saving will "
                                 "resume when it lets go.");
    case Failed: break;
    }
    return StoreTroubles::tr("%1 could not be read or written; the disk may be full or failing. "
                             "You can play on, but scores and games may not be saved.");
}

} // namespace

QString describe(const storage::Trouble& trouble) {
    return sentenceFor(trouble.code).arg(QDir::toNativeSeparators(trouble.path));
}

} // namespace flagday::wording
