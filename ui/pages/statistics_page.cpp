#include "ui/pages/statistics_page.h"

#include "ui/wording/games.h"

namespace flagday::ui {
namespace {

constexpr int figuresInRow = 5;

template <class T, class Wording> QString orDash(const std::optional<T>& value, Wording wording) {
    return value ? wording(*value) : QString("–");
}

} // namespace

StatisticsPage::StatisticsPage(Context& context)
    : Page("statistics"), context_(context), picker_(new TablePicker(context, true)),
      grid_(new QGridLayout) {
    QVBoxLayout* body = layOutTitled(tr("Statistics"), 56);
    grid_->setSpacing(ems(.6));
    for (int column = 0; column < figuresInRow; ++column) {
        grid_->setColumnStretch(column, 1);
    }
    body->addWidget(picker_);
    body->addLayout(grid_);
    body->addWidget(makeParagraph(
        tr("Assisted games count as played and won, but not for streaks, times or bests."),
        TextStyle::Quiet));
    body->addStretch();
    connect(picker_, &TablePicker::picked, this, &StatisticsPage::showFigures);
}

void StatisticsPage::showFigures() {
    storage::Scores& scores = context_.store.scores;
    const auto table = picker_->table();
    const storage::Statistics figures =
        table ? scores.statistics(*table) : scores.statistics(picker_->game());
    const auto count = [](auto number) { return QLocale().toString(number); };
    const auto rate = [](double perSecond) { return QLocale().toString(perSecond, 'f', 2); };

    clearLayout(grid_);
    addFigure(tr("Played"), count(figures.played));
    addFigure(tr("Won"), count(figures.won));
    addFigure(tr("Win rate"), figures.played == 0
                                  ? "–"
                                  : tr("%1%").arg(qRound(100.0 * figures.won / figures.played)));
    addFigure(tr("Assisted"), count(figures.assisted));
    addFigure(tr("Winning streak"), count(figures.streak));
    addFigure(tr("Longest streak"), count(figures.bestStreak));
    addFigure(tr("Best time"), orDash(figures.bestTime, wording::scoreTime));
    addFigure(tr("Median time"), orDash(figures.medianTime, wording::scoreTime));
    if (!catalog::infoOf(picker_->game()).ranksByMoves) {
        addFigure(tr("Best 3BV/s"), orDash(figures.bestRate, rate));
        addFigure(tr("Mean 3BV/s"), orDash(figures.meanRate, rate));
    } else {
        addFigure(tr("Fewest moves"), orDash(figures.fewestMoves, count));
        addFigure(tr("Median moves"), orDash(figures.medianMoves, count));
    }
}

void StatisticsPage::addFigure(const QString& caption, const QString& value) {
    auto* card = new Card;
    card->setAccessibleName(tr("%1: %2").arg(caption, value));
    card->body()->setSpacing(0);
    card->body()->addWidget(makeLabel(value, TextStyle::Title));
    card->body()->addWidget(makeParagraph(caption, TextStyle::Quiet));
    grid_->addWidget(card, grid_->count() / figuresInRow, grid_->count() % figuresInRow);
}

} // namespace flagday::ui
