#include "ui/pages/scores/statistics_panel.h"

#include "ui/art/icons.h"
#include "ui/games/game_view.h"
#include "ui/games/picked_deal.h"
#include "ui/pages/commands.h"
#include "ui/pages/scores/trend_cards.h"
#include "ui/wording/games.h"

#include <QAccessible>
#include <QProgressBar>

namespace flagday::ui {
namespace {

template <class T, class Wording> QString orDash(const std::optional<T>& value, Wording wording) {
    return value ? wording(*value) : QString("–");
}

} // namespace

StatisticsPanel::StatisticsPanel(Context& context, Page& page)
    : ProgressPanel(page), context_(context), picker_(new TablePicker(context, true)),
      grid_(makeGrid(10)), trends_(makeGrid(21)) {
    body()->addWidget(picker_);
    QVBoxLayout* facts = makeColumn({}, .7);
    facts->addLayout(grid_);
    facts->addLayout(trends_, 1);
    facts->addStretch();
    facts_ = facts;
    body()->addLayout(facts, 1);
    body()->addWidget(makeParagraph(
        tr("Assisted games count as played and won, but not for streaks, times or bests."),
        TextStyle::Quiet));
    connect(picker_, &TablePicker::picked, this, &StatisticsPanel::showFigures);
}

void StatisticsPanel::showFigures() {
    storage::Scores& scores = context_.store.scores;
    const auto table = picker_->table();
    const storage::Statistics figures =
        table ? scores.statistics(*table) : scores.statistics(picker_->game());
    const auto count = [](auto number) { return QLocale().toString(number); };

    clearLayout(grid_);
    addFigure(tr("Played"), count(figures.played));
    addFigure(tr("Won"), count(figures.won));
    addFigure(tr("Win rate"), figures.played == 0
                                  ? "–"
                                  : tr("%1%").arg(qRound(100.0 * figures.won / figures.played)));
    addFigure(tr("Assisted"), count(figures.assisted));
    addFigure(tr("Winning streak"), count(figures.streak));
    addFigure(tr("Longest streak"), count(figures.bestStreak));
    if (table) {
        addFigure(tr("Best time"), orDash(figures.bestTime, wording::scoreTime));
        addFigure(tr("Median time"), orDash(figures.medianTime, wording::scoreTime));
    }
    for (const Figure& figure : viewOf(picker_->game()).skillFigures(figures, table.has_value())) {
        addFigure(figure.name, figure.value);
    }
    clearLayout(trends_);
    for (QWidget* card :
         makeTrendCards(context_, {picker_->game(), table}, figures.played - figures.won)) {
        card->setFocusPolicy(QAccessible::isActive() ? Qt::TabFocus : Qt::NoFocus);
        trends_->addWidget(card);
    }
    readOut(context_, page(), facts_);
}

void StatisticsPanel::addFigure(const QString& caption, const QString& value) {
    auto* card = new Card;
    card->setAccessibleName(tr("%1: %2").arg(caption, value));
    // A reader's user goes through the figures by Tab, and may have missed them as they were said.
    card->setFocusPolicy(QAccessible::isActive() ? Qt::TabFocus : Qt::NoFocus);
    card->body()->setSpacing(0);
    card->body()->setContentsMargins(ems(.8), ems(.3), ems(.5), ems(.3));
    card->body()->addStretch();
    card->body()->addWidget(makeLabel(value, TextStyle::Heading));
    card->body()->addWidget(makeParagraph(caption, TextStyle::Quiet));
    card->body()->addStretch();
    grid_->addWidget(card);
}

} // namespace flagday::ui
