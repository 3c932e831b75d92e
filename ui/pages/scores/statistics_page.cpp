#include "ui/pages/scores/statistics_page.h"

#include "ui/art/icons.h"
#include "ui/games/game_view.h"
#include "ui/games/picked_deal.h"
#include "ui/pages/commands.h"
#include "ui/pages/scores/trend_cards.h"
#include "ui/wording/games.h"

#include <QProgressBar>

namespace flagday::ui {
namespace {

constexpr std::size_t tablesCompared = 6;

template <class T, class Wording> QString orDash(const std::optional<T>& value, Wording wording) {
    return value ? wording(*value) : QString("–");
}

} // namespace

StatisticsPage::StatisticsPage(Context& context)
    : Page("statistics"), context_(context), picker_(new TablePicker(context, true)),
      grid_(makeGrid(10)), trends_(makeGrid(21)), tables_(new Card) {
    QVBoxLayout* body = layOutTitled(tr("Statistics"));
    addBesideTitle(makeButton(
        tr("History"), [this] { context_.stage.run(command::history); }, icons::clock));
    body->addWidget(picker_);
    QVBoxLayout* facts = makeColumn({}, .7);
    facts->addLayout(grid_);
    facts->addLayout(trends_, 1);
    facts_ = facts;
    body->addLayout(facts, 3);
    body->addWidget(tables_, 2);
    body->addWidget(makeParagraph(
        tr("Assisted games count as played and won, but not for streaks, times or bests."),
        TextStyle::Quiet));
    connect(picker_, &TablePicker::picked, this, &StatisticsPage::showFigures);
    connect(picker_, &TablePicker::picked, this, &StatisticsPage::showTables);
}

void StatisticsPage::showFigures() {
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
        trends_->addWidget(card);
    }
    tables_->setHidden(table.has_value());
    readOut(context_, *this, facts_);
}

/// Those played last, and then the main levels.
void StatisticsPage::showTables() {
    const catalog::GameInfo& game = catalog::infoOf(picker_->game());
    std::vector<storage::Table> tables = context_.store.scores.tables(game.id);
    catalog::DealRequest request = PickedDeal(context_.preferences, game.id).request();
    for (const int level : game.mainLevels) {
        request.size = game.levels[level].size;
        request.mines = game.levels[level].mines;
        if (const storage::TableKey key = storage::tableOf(request);
            std::ranges::count(tables, key, &storage::Table::key) == 0) {
            tables.push_back({key});
        }
    }
    tables.resize(tablesCompared);
    clearLayout(tables_->body());
    for (const auto& [key, title] : tables) {
        const storage::Statistics figures = context_.store.scores.statistics(key);
        const QString won = tr("Won %L1 of %L2").arg(figures.won).arg(figures.played);
        QProgressBar* share = makeProgressBar();
        share->setValue(figures.won * share->maximum() / std::max(figures.played, 1));
        share->setAccessibleName(won);
        QHBoxLayout* row = makeGrid(17);
        row->addWidget(makeParagraph(nameOfTable(key, title)));
        row->addWidget(share);
        row->addWidget(makeParagraph(
            wording::joined(
                {won, figures.bestTime
                          ? tr("Best time %1").arg(wording::scoreTime(*figures.bestTime))
                          : QString()}),
            TextStyle::Quiet));
        tables_->body()->addLayout(row, 1);
    }
}

void StatisticsPage::addFigure(const QString& caption, const QString& value) {
    auto* card = new Card;
    card->setAccessibleName(tr("%1: %2").arg(caption, value));
    card->body()->setSpacing(0);
    card->body()->setContentsMargins(ems(.8), ems(.3), ems(.5), ems(.3));
    card->body()->addStretch();
    card->body()->addWidget(makeLabel(value, TextStyle::Heading));
    card->body()->addWidget(makeParagraph(caption, TextStyle::Quiet));
    card->body()->addStretch();
    grid_->addWidget(card);
}

} // namespace flagday::ui
