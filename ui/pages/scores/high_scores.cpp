#include "ui/pages/scores/high_scores.h"

#include "core/storage/scores/csv.h"
#include "core/storage/scores/results_csv.h"
#include "core/storage/sql/database.h"
#include "ui/art/icons.h"
#include "ui/games/game_view.h"
#include "ui/kit/files/file_chooser.h"
#include "ui/kit/jobs/long_task.h"
#include "ui/kit/players.h"
#include "ui/pages/commands.h"
#include "ui/wording/games.h"

namespace flagday::ui {
namespace {

enum ScoreColumn : std::uint8_t {
    PlaceColumn,
    NameColumn,
    ResultColumn,
    EffortColumn,
    DateColumn,
    ReplayColumn,
    ScoreColumns
};

Qt::Alignment alignmentOf(int column) {
    return Qt::AlignVCenter | (column == NameColumn ? Qt::Alignment() : Qt::AlignRight);
}

} // namespace

HighScores::HighScores(Context& context, Page& page)
    : ProgressPanel(page), context_(context), picker_(new TablePicker(context, false)),
      byMoves_(makeToggle(tr("Rank by fewest moves"), true, [this](bool) { showTable(); })),
      everyone_(makeToggle(tr("Everyone on this computer"), false,
                           [this](bool on) {
                               picker_->setEveryone(on);
                               picker_->reload();
                           })),
      grid_(new QGridLayout) {
    if (context.players.others().empty()) {
        everyone_->hide();
    }
    auto* card = new Card(tr("Replays"));
    card->body()->setContentsMargins(ems(1), ems(.5), ems(.5), ems(.5));
    card->body()->addLayout(grid_);
    grid_->setHorizontalSpacing(ems(.9));
    grid_->setVerticalSpacing(0);
    for (const ScoreColumn column :
         {PlaceColumn, NameColumn, ResultColumn, EffortColumn, DateColumn}) {
        grid_->setColumnStretch(column, column == NameColumn ? 8 : column == PlaceColumn ? 1 : 3);
    }
    for (int place = 1; place <= storage::topPlaces; ++place) {
        grid_->setRowStretch(place, 1);
    }
    body()->addWidget(picker_);
    body()->addWidget(card, 1);
    body()->addLayout(makeRow({byMoves_, everyone_, nullptr,
                               makeButton(
                                   tr("Export"), [this] { exportCsv(); }, icons::file)}));
    connect(picker_, &TablePicker::picked, this, &HighScores::showTable);
}

void HighScores::showTable() {
    const storage::TableKey key = *picker_->table();
    const std::vector<storage::Ranking> rankings = viewOf(key.game).rankings();
    byMoves_->setVisible(rankings.size() > 1);
    const storage::Ranking ranking = byMoves_->isChecked() ? rankings.front() : rankings.back();
    clearLayout(grid_);
    const std::vector<OwnedScore> scores = topTenOf(context_, key, ranking, everyone_->isChecked());
    if (scores.empty()) {
        QWidget* none = makeEmptyNote(
            tr("No scores here yet. Win without undo or hints to enter the table."), icons::trophy);
        grid_->addWidget(none, 0, 0, storage::topPlaces + 1, ScoreColumns);
        readOut(context_, page(), grid_);
        return;
    }
    addHeadings(key);
    int place = 0;
    for (const OwnedScore& score : scores) {
        addStripe(++place);
        addScore(place, key, score);
    }
    readOut(context_, page(), grid_);
}

/// The eye must get from a name to its time across a wide window.
void HighScores::addStripe(int place) {
    auto* stripe = styled(new QFrame, place % 2 == 1 ? "well" : "");
    stripe->setMinimumHeight(ems(1.9));
    grid_->addWidget(stripe, place, 0, 1, ScoreColumns);
}

void HighScores::addHeadings(const storage::TableKey& key) {
    const QStringList headings{{},
                               tr("Name"),
                               key.access == Access::Switch  ? tr("Scan steps")
                               : key.access == Access::Dwell ? tr("Choices")
                                                             : tr("Time"),
                               viewOf(key.game).skillName(),
                               tr("Date")};
    for (int column = 0; column < headings.size(); ++column) {
        grid_->addWidget(makeLabel(headings[column], TextStyle::Quiet), 0, column,
                         alignmentOf(column));
    }
}

void HighScores::addScore(int place, const storage::TableKey& key, const OwnedScore& owned) {
    const storage::Score& score = owned.score;
    const QString name = score.name.isEmpty() ? tr("Anonymous") : score.name;
    const QString result = key.access != Access::Direct ? QLocale().toString(score.scanSteps)
                                                        : wording::scoreTime(score.time);
    const auto skill = viewOf(key.game).skillOf(score.stats, score.time);
    const QString effort = skill ? viewOf(key.game).skillText(*skill) : "–";
    QPushButton* replay = makeIconButton(
        icons::play, tr("Watch number %1: %2, %3").arg(QString::number(place), name, result),
        [this, owned] { watch(owned); });
    replay->setToolTip(tr("Watch the replay"));
    const std::array<QWidget*, ScoreColumns> cells{
        makeLabel(QString::number(place), place <= 3 ? TextStyle::Warning : TextStyle::Quiet),
        new ElidedLabel(name),
        makeLabel(result, TextStyle::Strong),
        makeLabel(effort),
        makeLabel(QLocale().toString(score.date.date(), QLocale::ShortFormat), TextStyle::Quiet),
        styled(replay, "flat")};
    for (int column = 0; column < ScoreColumns; ++column) {
        grid_->addWidget(cells[column], place, column,
                         column == NameColumn ? Qt::Alignment() : alignmentOf(column));
    }
}

void HighScores::watch(const OwnedScore& owned) {
    std::optional<catalog::Record> record;
    useStoreOf(context_, owned.owner,
               [&](storage::Store& store) { record = store.scores.record(owned.score.id); });
    if (record) {
        if (owned.owner.id != context_.players.current().id) {
            // It shows the layout, so this player's next game of it is no first attempt.
            noteLayoutShown(context_, record->puzzle.board, storage::Exposure::Played);
        }
        context_.navigator.watch(*record);
    } else {
        context_.stage.tell(tr("The replay cannot be shown"), tr("Its record is damaged."));
    }
}

void HighScores::exportCsv() {
    const auto write = [&context = context_](const QString& path) {
        const auto work = [path,
                           read = context.store.database.reader()](const TaskControl& control) {
            QByteArray csv;
            if (!read([&](storage::Connection& sql) {
                    csv = storage::resultsCsv(sql, storage::csvSeparator(QLocale::system()));
                })) {
                return std::optional(formats::WriteError{tr("The scores could not be read.")});
            }
            return control.stop.stop_requested() ? std::nullopt : formats::writeFile(path, csv);
        };
        (new LongTask(context, tr("Export every result")))
            ->run(work, [&context, path](const auto& error) {
                reportSaving(context.stage, path, error);
            });
    };
    chooseFile(
        context_,
        {tr("Export every result"), tr("Spreadsheets"), {"*.csv"}, "flagday-scores.csv", write});
}

} // namespace flagday::ui
