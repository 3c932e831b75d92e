#include "ui/wording/store_problems.h"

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

QString lossName(storage::Salvage::Part part) {
    using enum storage::Salvage::Part;
    switch (part) {
    case Boards: return StoreProblems::tr("some boards");
    case BoardTitles: return StoreProblems::tr("the titles of some boards");
    case EarlierVersions: return StoreProblems::tr("some earlier versions of boards");
    case Drafts: return StoreProblems::tr("some drafts");
    case Packs: return StoreProblems::tr("some packs or their boards");
    case Results: return StoreProblems::tr("some results, or the names on them");
    case Replays: return StoreProblems::tr("the replays of some scores");
    case Rounds: return StoreProblems::tr("some unfinished games, or their last moves");
    case SolvedMarks: return StoreProblems::tr("the marks on some boards that you have met");
    case Everything: break;
    }
    return {};
}

QString describeSalvage(const storage::Salvage& salvage) {
    constexpr int mostTitles = 8;
    if (salvage.lost.contains(storage::Salvage::Part::Everything)) {
        return StoreProblems::tr("Nothing in it could be read, so a new one has been started.");
    }
    const QString kept = QLocale().createSeparatedList(
        {StoreProblems::tr("%Ln board(s)", nullptr, salvage.boards),
         StoreProblems::tr("%Ln draft(s)", nullptr, salvage.drafts),
         StoreProblems::tr("%Ln result(s)", nullptr, salvage.results),
         StoreProblems::tr("%Ln unfinished game(s)", nullptr, salvage.rounds)});
    QStringList lost;
    std::ranges::transform(salvage.lost, std::back_inserter(lost), lossName);
    QStringList lines{StoreProblems::tr("Carried over: %1.").arg(kept),
                      lost.isEmpty() ? StoreProblems::tr("Nothing was lost.")
                                     : StoreProblems::tr("Lost: %1.").arg(lost.join("; "))};
    if (!salvage.lostTitles.isEmpty()) {
        lines << StoreProblems::tr("Among the lost boards: %1.")
                     .arg(salvage.lostTitles.mid(0, mostTitles).join(", "));
    }
    return lines.join('\n');
}

} // namespace

QString describe(const storage::Problem& problem) {
    const QString sentence = sentenceFor(problem.code).arg(QDir::toNativeSeparators(problem.path));
    return problem.code == storage::Problem::Code::SetAside
               ? sentence + "\n\n" + describeSalvage(problem.salvage)
               : sentence;
}

} // namespace flagday::wording
