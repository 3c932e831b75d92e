#include "ui/wording/errors/store_problems.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>

namespace flagday::wording {
namespace {

struct StoreProblems {
    Q_DECLARE_TR_FUNCTIONS(flagday::wording::StoreProblems)
};

QString sentenceFor(storage::Problem::Code code) {
    using enum storage::Problem::Code;
    switch (code) {
    case SetAside:
        return StoreProblems::tr(
            "The file of scores, saved games and boards was damaged. It is kept as %1.");
    case Damaged:
        return StoreProblems::tr("%1 is damaged and could not be set aside. You can play on, but "
                                 "scores and games may not be saved.");
    case StrayLog:
        return StoreProblems::tr("The file of scores, saved games and boards has been replaced "
                                 "since Flag Day last ended unexpectedly. The last changes to the "
                                 "old file do not fit the new one, and are kept apart as %1.");
    case Newer:
        return StoreProblems::tr("%1 belongs to a newer Flag Day and has been left alone. You can "
                                 "play on, but nothing will be kept after you quit.");
    case Full:
        return StoreProblems::tr("The disk that holds %1 is full. You can play on, and saving will "
                                 "resume when there is room.");
    case ReadOnly:
        return StoreProblems::tr("%1 cannot be written to. You can play on, but scores and games "
                                 "are not being saved.");
    case Locked:
        return StoreProblems::tr("Another program has locked %1. You can play on, and saving will "
                                 "resume when it lets go.");
    case Rejected:
    case Failed: break;
    }
    return StoreProblems::tr("%1 could not be read or written; the disk may be full or failing. "
                             "You can play on, and saving will resume when it can.");
}

QString partName(storage::Recovery::Part part) {
    using enum storage::Recovery::Part;
    switch (part) {
    case Boards: return StoreProblems::tr("boards");
    case EarlierVersions: return StoreProblems::tr("earlier versions of boards");
    case Drafts: return StoreProblems::tr("drafts");
    case Packs: return StoreProblems::tr("packs");
    case Results: return StoreProblems::tr("results");
    case Replays: return StoreProblems::tr("replays");
    case Rounds: return StoreProblems::tr("unfinished games");
    case SolvedMarks: return StoreProblems::tr("stars, streaks and solved marks");
    case Other: break;
    }
    return StoreProblems::tr("other details, such as where boards were opened from");
}

QString shortDate(const QDateTime& date) {
    return QLocale().toString(date, QLocale::ShortFormat);
}

QString describeGaps(const storage::Recovery& recovery) {
    if (recovery.damaged.empty()) {
        return StoreProblems::tr("Nothing was lost.");
    }
    const bool filled = recovery.backupDate.isValid();
    if (recovery.nothingRead) {
        return filled ? StoreProblems::tr("Nothing in it could be read, so all is as it was in the "
                                          "backup of %1. What you added or changed since is "
                                          "missing, and what you deleted since has returned.")
                            .arg(shortDate(recovery.backupDate))
                      : StoreProblems::tr("Nothing in it could be read and there is no backup, so "
                                          "a new one has been started.");
    }
    QStringList parts;
    std::ranges::transform(recovery.damaged, std::back_inserter(parts), partName);
    return StoreProblems::tr("These could not all be read: %1.").arg(parts.join("; ")) + ' ' +
           (filled ? StoreProblems::tr(
                         "The gaps were filled from the backup of %1. Among these, what you added "
                         "or changed since may be missing, and what you deleted may have returned.")
                         .arg(shortDate(recovery.backupDate))
                   : StoreProblems::tr("There is no backup to fill the gaps. Among these, some may "
                                       "be missing, and what you deleted may have returned."));
}

QString describeRecovery(const storage::Recovery& recovery) {
    constexpr int mostTitles = 8;
    QStringList lines{describeGaps(recovery)};
    if (!recovery.lostTitles.isEmpty()) {
        lines << StoreProblems::tr("Among the lost boards: %1.")
                     .arg(recovery.lostTitles.mid(0, mostTitles).join(", "));
    }
    lines << StoreProblems::tr("You now have %1.").arg(describe(recovery.holdings));
    return lines.join('\n');
}

} // namespace

QString describe(const storage::Problem& problem) {
    const QString sentence = sentenceFor(problem.code).arg(QDir::toNativeSeparators(problem.path));
    return problem.code == storage::Problem::Code::SetAside
               ? sentence + "\n\n" + describeRecovery(problem.recovery)
               : sentence;
}

QString describe(const storage::BackupError& error) {
    using enum storage::BackupError::Code;
    const auto about = [&](const QString& sentence) {
        return (sentence.arg(QDir::toNativeSeparators(error.path)) + ' ' + error.reason).trimmed();
    };
    switch (error.code) {
    case CannotRead: return about(StoreProblems::tr("%1 cannot be read."));
    case NotABackup: return about(StoreProblems::tr("%1 is not a Flag Day backup."));
    case DamagedBackup: return about(StoreProblems::tr("The backup %1 is damaged or incomplete."));
    case NewerBackup: return about(StoreProblems::tr("The backup %1 needs a newer Flag Day."));
    case CannotWrite: return about(StoreProblems::tr("%1 cannot be written to."));
    case DamagedDatabase:
        return StoreProblems::tr("The file of scores, saved games and boards is damaged.");
    case DatabaseOutOfOrder: break;
    }
    return StoreProblems::tr(
        "The file of scores, saved games and boards cannot be read or written now.");
}

QString describe(const storage::Holdings& holdings) {
    return QLocale().createSeparatedList(
        {StoreProblems::tr("%Ln board(s)", nullptr, holdings.boards),
         StoreProblems::tr("%Ln pack(s)", nullptr, holdings.packs),
         StoreProblems::tr("%Ln draft(s)", nullptr, holdings.drafts),
         StoreProblems::tr("%Ln result(s)", nullptr, holdings.results),
         StoreProblems::tr("%Ln unfinished game(s)", nullptr, holdings.rounds)});
}

QString describe(const storage::KeptBackup& backup) {
    using enum storage::KeptBackup::Occasion;
    switch (backup.occasion) {
    case BeforeUpgrade:
        return StoreProblems::tr("%1, before an upgrade").arg(shortDate(backup.date));
    case BeforeRestore:
        return StoreProblems::tr("%1, before a restore").arg(shortDate(backup.date));
    case Routine: break;
    }
    return shortDate(backup.date);
}

} // namespace flagday::wording
