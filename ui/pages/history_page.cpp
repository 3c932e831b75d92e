#include "ui/pages/history_page.h"

#include "ui/art/icons.h"
#include "ui/kit/widgets.h"
#include "ui/pages/commands.h"
#include "ui/wording/games.h"
#include "ui/wording/reviews.h"

namespace flagday::ui {
namespace {

constexpr int gamesOnPage = 8;

/// The filters after those of PastFilter::Kind, for a game of digs.
constexpr std::array causesOffered{sweeper::DigVerdict::Blunder, sweeper::DigVerdict::Needless,
                                   sweeper::DigVerdict::Forced};
constexpr int plainFilters = 4;

QString filterName(int index) {
    const std::array<QString, plainFilters> names{HistoryPage::tr("All results"),
                                                  HistoryPage::tr("Won"), HistoryPage::tr("Lost"),
                                                  HistoryPage::tr("Assisted")};
    return index < plainFilters ? names.at(index)
                                : wording::causeName(causesOffered.at(index - plainFilters));
}

QString resultName(const storage::PastGame& game) {
    const QString result = game.won ? HistoryPage::tr("Won")
                           : game.cause
                               ? HistoryPage::tr("Lost: %1").arg(wording::causeName(*game.cause))
                               : HistoryPage::tr("Lost");
    return wording::joined({result, game.assisted ? HistoryPage::tr("Assisted") : QString()});
}

QString paceOf(const storage::PastGame& game) {
    QStringList parts{wording::scoreTime(game.time)};
    if (catalog::infoOf(game.table.key.game).ranksByMoves) {
        parts << HistoryPage::tr("%n move(s)", nullptr, game.tally.moves);
    } else if (const auto rate = storage::rateOf(game.tally.bbbv, game.time); rate && game.won) {
        parts << HistoryPage::tr("%L1 3BV/s").arg(*rate, 0, 'f', 2);
    }
    return wording::joined(parts);
}

} // namespace

HistoryPage::HistoryPage(Context& context)
    : Page("history"), context_(context), picker_(new TablePicker(context, true)),
      kind_(new Stepper(tr("Show"), 0, plainFilters - 1, filterName)),
      pager_(new Pager(gamesOnPage)), count_(makeParagraph({}, TextStyle::Quiet)),
      list_(new Card(tr("Games"))) {
    QVBoxLayout* body = layOutTitled(tr("History"));
    addBesideTitle(makeButton(
        tr("Statistics"), [this] { context_.stage.run(command::statistics); }, icons::chart));
    QHBoxLayout* filters = makeGrid(15);
    filters->addWidget(kind_);
    filters->addWidget(pager_);
    // The filter's arrows must not move away from under the pointer.
    QSizePolicy steady = pager_->sizePolicy();
    steady.setRetainSizeWhenHidden(true);
    pager_->setSizePolicy(steady);
    list_->body()->setSpacing(ems(.2));
    list_->body()->setContentsMargins(ems(.4), ems(.4), ems(.4), ems(.4));
    body->addWidget(picker_);
    body->addLayout(filters);
    body->addWidget(list_, 1);
    body->addWidget(count_);
    connect(picker_, &TablePicker::picked, this, &HistoryPage::refilter);
    connect(kind_, &Stepper::changed, this, &HistoryPage::refilter);
    connect(pager_, &Stepper::changed, this, &HistoryPage::showGames);
}

/// Back from a review, the list is where it was left.
void HistoryPage::enter() {
    const int page = pager_->value();
    {
        const QSignalBlocker shownOnceBelow(picker_);
        picker_->reload();
    }
    refilter();
    pager_->setValue(page);
}

storage::PastFilter HistoryPage::filter() const {
    storage::PastFilter filter{picker_->game(), picker_->table()};
    if (const int index = kind_->value(); index < plainFilters) {
        filter.kind = static_cast<storage::PastFilter::Kind>(index);
    } else {
        filter.cause = causesOffered.at(index - plainFilters);
    }
    return filter;
}

void HistoryPage::refilter() {
    const QSignalBlocker kindShownBelow(kind_);
    const QSignalBlocker pageShownBelow(pager_);
    const bool digs = catalog::infoOf(picker_->game()).hasOdds;
    const int filters = plainFilters + (digs ? static_cast<int>(causesOffered.size()) : 0);
    kind_->setValue(kind_->value() < filters ? kind_->value() : 0);
    kind_->setRange(0, filters - 1);
    const int count = context_.store.past.count(filter());
    pager_->setCount(count);
    pager_->setValue(1);
    count_->setText(tr("%Ln game(s).", nullptr, count) + ' ' +
                    tr("Replays are kept of every score, and of the latest %L1 games.")
                        .arg(storage::recentReplays));
    showGames();
}

void HistoryPage::showGames() {
    clearLayout(list_->body());
    const auto games = context_.store.past.page(filter(), pager_->first(), gamesOnPage);
    for (const storage::PastGame& game : games) {
        list_->body()->addWidget(makeEntry(game), 1);
    }
    if (games.empty()) {
        list_->body()->addWidget(
            makeEmptyNote(tr("No such game has been finished yet."), icons::clock));
    } else {
        list_->body()->addStretch(gamesOnPage - static_cast<int>(games.size()));
    }
    readOut(context_, *this, list_->body());
    emit refreshed();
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
