#include "ui/pages/scores/game_list.h"

#include "ui/art/icons.h"
#include "ui/art/library_icons.h"
#include "ui/games/game_view.h"
#include "ui/kit/controls/widgets.h"
#include "ui/pages/commands.h"
#include "ui/wording/game_words.h"
#include "ui/wording/games.h"
#include "ui/wording/reviews.h"

namespace flagday::ui {
namespace {

constexpr int gamesOnPage = 8;

/// The filters of PastFilter::Kind. The game's causes of loss follow them.
constexpr int plainFilters = 4;

QString filterName(GameId game, int index) {
    const std::array<QString, plainFilters> names{GameList::tr("All results"), GameList::tr("Won"),
                                                  GameList::tr("Lost"), GameList::tr("Assisted")};
    return index < plainFilters
               ? names.at(index)
               : wording::causeName(viewOf(game).lossCauses().at(index - plainFilters));
}

QString orderName(storage::GameOrder order) {
    switch (order) {
    case storage::GameOrder::Latest: break;
    case storage::GameOrder::Time: return GameList::tr("Fastest first");
    case storage::GameOrder::Moves: return GameList::tr("Fewest moves first");
    case storage::GameOrder::Rate: return GameList::tr("Best 3BV/s first");
    case storage::GameOrder::Efficiency: return GameList::tr("Most efficient first");
    }
    return GameList::tr("Latest first");
}

QString resultName(const storage::PastGame& game) {
    const QString result = game.won ? GameList::tr("Won")
                           : game.cause
                               ? GameList::tr("Lost: %1").arg(wording::causeName(*game.cause))
                               : GameList::tr("Lost");
    return wording::joined({result, game.assisted ? GameList::tr("Assisted") : QString()});
}

QString paceOf(const storage::PastGame& game) {
    const GameView& view = viewOf(game.table.key.game);
    const auto skill = game.won ? view.skillOf(game.stats, game.time) : std::nullopt;
    return wording::joined(
        {wording::scoreTime(game.time),
         skill ? GameList::tr("%1: %2").arg(view.skillName(), view.skillText(*skill)) : QString(),
         game.efficiency ? GameList::tr("%1% efficiency").arg(qRound(*game.efficiency * 100))
                         : QString()});
}

} // namespace

GameList::GameList(Context& context, Page& page)
    : ProgressPanel(page), context_(context), picker_(new TablePicker(context, true)),
      kind_(new Stepper(tr("Show"), 0, plainFilters - 1,
                        [this](int index) { return filterName(picker_->game(), index); })),
      order_(new Stepper(
          tr("Order"), 0, 0,
          [this](int index) { return orderName(viewOf(picker_->game()).orders().at(index)); })),
      clear_(makeButton(
          tr("Clear"), [this] { askToClear(); }, icons::dustbin)),
      undo_(makeButton(
          tr("Undo clearing"),
          [this] { showChange(context_.store.past.undoClear(picker_->game())); }, icons::undo)),
      count_(makeParagraph({}, TextStyle::Quiet)),
      list_(new PagedList(tr("Games"), {1, gamesOnPage},
                          {[this] { return context_.store.past.count(filter()); },
                           std::bind_front(&GameList::makeEntries, this),
                           [] {
                               return makeEmptyNote(tr("No finished game fits these choices."),
                                                    icons::clock);
                           }})) {
    QHBoxLayout* filters = makeGrid(15);
    filters->addWidget(kind_);
    filters->addWidget(order_);
    filters->addWidget(list_->pager());
    // The filter's arrows must not move away from under the pointer.
    QSizePolicy steady = list_->pager()->sizePolicy();
    steady.setRetainSizeWhenHidden(true);
    list_->pager()->setSizePolicy(steady);
    body()->addWidget(picker_);
    body()->addLayout(filters);
    body()->addWidget(list_, 1);
    QHBoxLayout* foot = makeRow({count_, undo_, clear_});
    foot->setStretch(0, 1);
    body()->addLayout(foot);
    page.offer(command::undo, {[undo = QPointer(undo_)] { undo->click(); },
                               [undo = QPointer(undo_)] { return undo && !undo->isHidden(); }});
    connect(order_, &Stepper::changed, this, &GameList::refilter);
    connect(picker_, &TablePicker::picked, this, &GameList::refilter);
    connect(kind_, &Stepper::changed, this, &GameList::refilter);
    connect(list_, &PagedList::refilled, this, [this, &page] {
        readOut(context_, page, list_->layout());
        emit page.refreshed();
    });
}

/// Back from a review, the list is where it was left.
void GameList::reload() {
    const int first = list_->first();
    {
        const QSignalBlocker shownOnceBelow(picker_);
        picker_->reload();
    }
    showFrom(first);
}

storage::PastFilter GameList::filter() const {
    storage::PastFilter filter{picker_->game(), picker_->table()};
    filter.order = viewOf(filter.game).orders().at(order_->value());
    if (const int index = kind_->value(); index < plainFilters) {
        filter.kind = static_cast<storage::PastFilter::Kind>(index);
    } else {
        filter.cause = viewOf(filter.game).lossCauses().at(index - plainFilters);
    }
    return filter;
}

void GameList::askToClear() {
    auto* prompt = new Prompt(
        tr("Clear all results of %1?").arg(wording::wordsOf(picker_->game()).name()),
        tr("Its high scores, games and statistics start afresh. Stars, solved boards and the "
           "streak stay. You can undo this until you finish another game of it."));
    prompt->addCancel();
    prompt->addAnswer(tr("Clear"),
                      [this] { showChange(context_.store.past.clear(picker_->game())); });
    context_.stage.ask(prompt);
}

void GameList::showChange(bool written) {
    if (!written) {
        context_.stage.notify(tr("The change could not be saved."));
    }
    reload();
}

void GameList::showFrom(int first) {
    const QSignalBlocker orderShownBelow(order_);
    const auto orders = static_cast<int>(viewOf(picker_->game()).orders().size());
    order_->setValue(order_->value() < orders ? order_->value() : 0);
    order_->setRange(0, orders - 1);
    clear_->setVisible(!context_.preferences.get(setting::locked) &&
                       context_.store.past.count({picker_->game()}) > 0);
    undo_->setVisible(context_.store.past.canUndoClear(picker_->game()));
    const QSignalBlocker kindShownBelow(kind_);
    const int filters =
        plainFilters + static_cast<int>(viewOf(picker_->game()).lossCauses().size());
    kind_->setValue(kind_->value() < filters ? kind_->value() : 0);
    kind_->setRange(0, filters - 1);
    const int count = context_.store.past.count(filter());
    count_->setText(tr("%Ln game(s).", nullptr, count) + ' ' +
                    tr("Replays are kept of every score, and of the latest %L1 games.")
                        .arg(storage::recentReplays));
    list_->turnTo(first);
}

std::vector<PagedList::Entry> GameList::makeEntries(int first, int end) {
    std::vector<PagedList::Entry> entries;
    for (const storage::PastGame& game : context_.store.past.page(filter(), first, end - first)) {
        entries.push_back({game.id.toString(), makeEntry(game)});
    }
    return entries;
}

QWidget* GameList::makeEntry(const storage::PastGame& game) {
    const QStringList facts{resultName(game), paceOf(game),
                            nameOfTable(game.table.key, game.table.title),
                            QLocale().toString(game.date, QLocale::ShortFormat)};
    QPushButton* review =
        makeIconButton(icons::play, tr("Review: %1").arg(facts.join(", ")), [this, id = game.id] {
            if (const auto record = context_.store.scores.record(id)) {
                context_.navigator.watch(*record);
            } else {
                context_.stage.notify(tr("The replay cannot be shown"));
            }
        });
    review->setToolTip(game.hasReplay ? tr("Review") : tr("Its replay is no longer kept."));
    review->setEnabled(game.hasReplay);

    QHBoxLayout* outcome = makeGrid(10);
    outcome->addWidget(makeParagraph(facts[0], game.won ? TextStyle::Strong : TextStyle::Body));
    outcome->addWidget(makeParagraph(facts[1]));
    auto* left = new QWidget;
    left->setLayout(outcome);
    QHBoxLayout* columns = makeGrid(22);
    columns->addWidget(left);
    columns->addWidget(makeParagraph(wording::joined({facts[2], facts[3]}), TextStyle::Quiet));
    auto* entry = styled(new QFrame, "well");
    auto* row = new QHBoxLayout(entry);
    row->setContentsMargins(ems(.6), ems(.1), 0, ems(.1));
    row->addLayout(columns, 1);
    row->addWidget(styled(review, "flat"));
    return entry;
}

} // namespace flagday::ui
