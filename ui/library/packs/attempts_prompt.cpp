#include "ui/library/packs/attempts_prompt.h"

#include "core/catalog/games.h"
#include "core/storage/scores/scoring.h"
#include "ui/art/icons.h"
#include "ui/kit/controls/paged_list.h"
#include "ui/kit/controls/stepper.h"
#include "ui/kit/controls/widgets.h"
#include "ui/kit/navigator.h"
#include "ui/wording/games.h"

#include <QDateTime>
#include <QLocale>

namespace flagday::ui {

AttemptsPrompt::AttemptsPrompt(Context& context, const QString& title, const storage::Mark& mark)
    : Prompt(title, {}, 38) {
    constexpr int mostOnPage = 5;
    setObjectName("attempts");
    const int count = static_cast<int>(mark.attempts.size());
    const auto makeRows = [this, &context, mark, count](int first, int end) {
        std::vector<PagedList::Entry> rows;
        for (int place = first; place < end; ++place) {
            rows.push_back({QString::number(place),
                            makeAttemptRow(context, mark.attempts[count - 1 - place])});
        }
        return rows;
    };
    auto* list =
        new PagedList({}, {1, std::min(count, mostOnPage)}, {[count] { return count; }, makeRows});
    body()->addWidget(list);
    body()->addWidget(list->pager(), 0, Qt::AlignRight);
    connect(list, &PagedList::refilled, this, &Surface::refreshed);
    addAnswer(tr("Close"));
    list->reload();
}

QString AttemptsPrompt::summaryOf(const storage::Mark& mark) {
    const storage::CheckedAttempt* win = mark.bestWin();
    if (win == nullptr) {
        return tr("Not solved yet");
    }
    if (win->ofEarlierVersion) {
        return tr("Solved in an earlier version");
    }
    const QString time = wording::scoreTime(win->attempt.replay.history.elapsed);
    return win->assisted                         ? tr("%1, helped").arg(time)
           : win->attempt.replay.settings.repeat ? tr("%1, repeat").arg(time)
                                                 : time;
}

QWidget* AttemptsPrompt::makeAttemptRow(Context& context, const storage::CheckedAttempt& checked) {
    const catalog::Record& replay = checked.attempt.replay;
    const QString time = wording::scoreTime(replay.history.elapsed);
    const QString outcome =
        wording::joined({checked.outcome == Outcome::Won    ? tr("Solved in %1").arg(time)
                         : checked.outcome == Outcome::Lost ? tr("Lost after %1").arg(time)
                                                            : tr("Left after %1").arg(time),
                         checked.ofEarlierVersion ? tr("in an earlier version") : QString()});
    const bool digs = catalog::infoOf(catalog::gameOf(replay.puzzle.board)).hasFlags;
    const auto date = checked.attempt.date;
    const QString facts = wording::joined(
        {date ? QLocale().toString(QDateTime::fromMSecsSinceEpoch(*date), QLocale::ShortFormat)
              : QString(),
         digs ? tr("%n slip(s)", nullptr, checked.slips) : tr("%n move(s)", nullptr, checked.moves),
         digs ? tr("%n guess(es)", nullptr, checked.guesses) : QString(),
         tr("%n hint(s)", nullptr, checked.hints),
         checked.assisted && checked.hints == 0 ? tr("other help") : QString()});
    QPushButton* watch = makeButton(
        tr("Watch"),
        [this, &context, replay] {
            emit closeRequested();
            noteLayoutShown(context, replay.puzzle.board, storage::Exposure::Played);
            context.navigator.watch(replay);
        },
        icons::play);
    watch->setAccessibleDescription(wording::joined({outcome, facts}));
    watch->setEnabled(!replay.history.moves.empty());
    auto* row = styled(new Card, "well");
    auto* line = new QHBoxLayout;
    line->addLayout(
        makeColumn(
            {makeParagraph(outcome, TextStyle::Strong), makeParagraph(facts, TextStyle::Quiet)}, 0),
        1);
    line->addWidget(watch);
    row->body()->setContentsMargins(ems(.6), ems(.3), ems(.6), ems(.3));
    row->body()->addLayout(line);
    return row;
}

} // namespace flagday::ui
