#include "ui/pages/scores/history_page.h"

#include "ui/art/icons.h"
#include "ui/games/game_view.h"
#include "ui/kit/controls/widgets.h"
#include "ui/pages/commands.h"
#include "ui/wording/games.h"
#include "ui/wording/reviews.h"

namespace flagday::ui {
namespace {

constexpr int gamesOnPage = 8;

/// The filters of PastFilter::Kind. The game's causes of loss follow them.
constexpr int plainFilters = 4;

QString filterName(GameId game, int index) {
    const std::array<QString, plainFilters> names{HistoryPage::tr("All results"),
                                                  HistoryPage::tr("Won"), HistoryPage::tr("Lost"),
                                                  HistoryPage::tr("Assisted")};
    return index < plainFilters
               ? names.at(index)
               : wording::causeName(viewOf(game).lossCauses().at(index - plainFilters));
}

QString resultName(const storage::PastGame& game) {
    const QString result = game.won ? HistoryPage::tr("Won")
                           : game.cause
                               ? HistoryPage::tr("Lost: %1").arg(wording::causeName(*game.cause))
                               : HistoryPage::tr("Lost");
    return wording::joined({result, game.assisted ? HistoryPage::tr("Assisted") : QString()});
}

QString paceOf(const storage::PastGame& game) {
    const GameView& view = viewOf(game.table.key.game);
    const auto skill = game.won ? view.skillOf(game.stats, game.time) : std::nullopt;
    return wording::joined(
        {wording::scoreTime(game.time),
         skill ? HistoryPage::tr("%1: %2").arg(view.skillName(), view.skillText(*skill))
               : QString()});
}

} // namespace

HistoryPage::HistoryPage(Context& context)
    : Page("history"), context_(context), picker_(new TablePicker(context, true)),
      kind_(new Stepper(tr("Show"), 0, plainFilters - 1,
                        [this](int index) { return filterName(picker_->game(), index); })),
      count_(makeParagraph({}, TextStyle::Quiet)),
      list_(new PagedList(tr("Games"), {1, gamesOnPage},
                          {[this] { return context_.store.past.count(filter()); },
                           std::bind_front(&HistoryPage::makeEntries, this),
                           [] {
                               return makeEmptyNote(tr("No such game has been finished yet."),
                                                    icons::clock);
                           }})) {
    QVBoxLayout* body = layOutTitled(tr("History"));
    addBesideTitle(makeButton(
        tr("Statistics"), [this] { context_.stage.run(command::statistics); }, icons::chart));
    QHBoxLayout* filters = makeGrid(15);
    filters->addWidget(kind_);
    filters->addWidget(list_->pager());
    // The filter's arrows must not move away from under the pointer.
    QSizePolicy steady = list_->pager()->sizePolicy();
    steady.setRetainSizeWhenHidden(true);
    list_->pager()->setSizePolicy(steady);
    body->addWidget(picker_);
    body->addLayout(filters);
    body->addWidget(list_, 1);
    body->addWidget(count_);
    connect(picker_, &TablePicker::picked, this, &HistoryPage::refilter);
    connect(kind_, &Stepper::changed, this, &HistoryPage::refilter);
    connect(list_, &PagedList::refilled, this, [this] {
        readOut(context_, *this, list_->layout());
        emit refreshed();
    });
}

/// Back from a review, the list is where it was left.
void HistoryPage::enter() {
    const int first = list_->first();
    {
        const QSignalBlocker shownOnceBelow(picker_);
        picker_->reload();
    }
    refilter();
    list_->turnTo(first);
}

storage::PastFilter HistoryPage::filter() const {
    storage::PastFilter filter{picker_->game(), picker_->table()};
    if (const int index = kind_->value(); index < plainFilters) {
        filter.kind = static_cast<storage::PastFilter::Kind>(index);
    } else {
        filter.cause = viewOf(filter.game).lossCauses().at(index - plainFilters);
    }
    return filter;
}

void HistoryPage::refilter() {
    const QSignalBlocker kindShownBelow(kind_);
    const int filters =
        plainFilters + static_cast<int>(viewOf(picker_->game()).lossCauses().size());
    kind_->setValue(kind_->value() < filters ? kind_->value() : 0);
    kind_->setRange(0, filters - 1);
    const int count = context_.store.past.count(filter());
    count_->setText(tr("%Ln game(s).", nullptr, count) + ' ' +
                    tr("Replays are kept of every score, and of the latest %L1 games.")
                        .arg(storage::recentReplays));
    list_->turnTo(0);
}

std::vector<PagedList::Entry> HistoryPage::makeEntries(int first, int end) {
    std::vector<PagedList::Entry> entries;
    for (const storage::PastGame& game : context_.store.past.page(filter(), first, end - first)) {
        entries.push_back({game.id.toString(), makeEntry(game)});
    }
    return entries;
}

QWidget* HistoryPage::makeEntry(const storage::PastGame& game) {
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
