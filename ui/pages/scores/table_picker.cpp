#include "ui/pages/scores/table_picker.h"

#include "ui/games/picked_deal.h"
#include "ui/pages/scores/everyones_scores.h"
#include "ui/wording/games.h"

namespace flagday::ui {
namespace {

GameId gameInSight(const Context& context) {
    const auto* picker = context.stage.page()->findChild<TablePicker*>();
    return picker != nullptr ? picker->game() : lastGame(context.preferences);
}

/// The latest game may have left no score, and an empty table would look like a loss of them.
int firstWithScores(const Context& context, const std::vector<storage::Table>& tables) {
    const auto scored = std::ranges::find_if(tables, [&](const storage::Table& table) {
        return !context.store.scores.topTen(table.key, storage::Ranking::Fastest).empty();
    });
    return scored == tables.end() ? 0 : static_cast<int>(scored - tables.begin());
}

} // namespace

QWidget* makeGameTabs(GameId current, const std::function<void(GameId)>& chosen) {
    QStringList names;
    for (const catalog::GameInfo& game : catalog::games()) {
        names << wording::wordsOf(game.id).name();
    }
    return makeTabs(names, static_cast<int>(current),
                    [chosen](int index) { chosen(catalog::games()[index].id); });
}

QString nameOfTable(const storage::TableKey& key, const QString& title) {
    const bool dealt = key.layout.isEmpty();
    QStringList parts;
    if (!dealt) {
        constexpr int longestTitle = 32;
        const QString shortened =
            title.size() > longestTitle ? title.left(longestTitle) + u'…' : title;
        parts << (title.isEmpty() ? TablePicker::tr("Untitled board") : shortened);
    }
    parts << wording::wordsOf(key.game).levelName(key.size, key.mines);
    if (dealt || key.rules == RuleSet::Atari) {
        parts << wording::wordsOf(key.game).variantName({key.deal, key.rules});
    }
    if (key.repeat) {
        parts << TablePicker::tr("Repeat attempts");
    }
    if (key.access != Access::Direct) {
        parts << (key.access == Access::Switch ? TablePicker::tr("One switch")
                                               : TablePicker::tr("Dwell"));
    }
    return wording::joined(parts);
}

TablePicker::TablePicker(Context& context, bool offersWholeGame)
    : context_(context), firstIndex_(offersWholeGame ? -1 : 0), game_(gameInSight(context)),
      stepper_(new Stepper(tr("Table"), 0, 0)) {
    QHBoxLayout* row = makeGrid(27);
    row->addWidget(makeGameTabs(game_, [this](GameId game) { setGame(game); }));
    row->addWidget(stepper_);
    setLayout(row);
    connect(stepper_, &Stepper::changed, this, &TablePicker::picked);
    setGame(game_);
}

std::optional<storage::TableKey> TablePicker::table() const {
    const int index = stepper_->value();
    return index < 0 ? std::nullopt : std::optional(tables_[index].key);
}

void TablePicker::reload() {
    const auto before = table();
    setGame(game_);
    const auto same =
        std::ranges::find_if(tables_, [&](const storage::Table& one) { return one.key == before; });
    if (same != tables_.end()) {
        stepper_->setValue(static_cast<int>(same - tables_.begin()));
    }
}

void TablePicker::setGame(GameId game) {
    game_ = game;
    std::vector<storage::Table> tables = tablesOf(context_, game, everyone_);
    if (tables.empty()) {
        tables.push_back({storage::tableOf(PickedDeal(context_.preferences, game).request())});
    }
    {
        const QSignalBlocker pickedOnceBelow(stepper_);
        stepper_->setValue(firstIndex_);
        tables_ = std::move(tables);
        stepper_->setWording([this](int index) {
            return index < 0 ? tr("All levels and boards")
                             : nameOfTable(tables_[index].key, tables_[index].title);
        });
        stepper_->setRange(firstIndex_, static_cast<int>(tables_.size()) - 1);
        stepper_->setValue(firstIndex_ < 0 ? firstIndex_ : firstWithScores(context_, tables_));
    }
    emit picked();
}

} // namespace flagday::ui
