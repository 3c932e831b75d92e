#include "ui/library/packs/results_page.h"

#include "core/formats/labels.h"
#include "core/storage/scores/csv.h"
#include "ui/art/icons.h"
#include "ui/kit/controls/widgets.h"
#include "ui/kit/files/file_chooser.h"
#include "ui/library/shelf.h"
#include "ui/library/transfer.h"
#include "ui/wording/games.h"

namespace flagday::ui {

namespace {

/// Lines a name, a count and the boards' cells up with those of the other rows.
QWidget* makeResultsRow(QWidget* name, QWidget* solved, QWidget* cells) {
    name->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    name->setFixedWidth(ems(10));
    solved->setFixedWidth(ems(5));
    auto* row = new QWidget;
    auto* line = new QHBoxLayout(row);
    line->setContentsMargins({});
    line->addWidget(name);
    line->addWidget(solved);
    line->addWidget(cells, 1);
    return row;
}

} // namespace

ResultsPage::ResultsPage(Context& context, const formats::Contents& first)
    : Page(name), context_(context), packId_(first.pack.id), packTitle_(first.title),
      titles_(new PagedList({}, {12, 1},
                            {[this] { return static_cast<int>(boards_.size()); },
                             std::bind_front(&ResultsPage::makeTitles, this)})),
      rows_(new PagedList({}, {1, 10},
                          {[this] { return static_cast<int>(players_.size()); },
                           std::bind_front(&ResultsPage::makeRows, this)})),
      remarks_(makeParagraph({}, TextStyle::Quiet)) {
    bool own = false;
    for (const Shelf& shelf : Shelf::all(context.store)) {
        const bool named = packId_.empty() ? shelf.title().toStdString() == packTitle_
                                           : shelf.pack().uuid.toStdString() == packId_;
        if (named && shelf.kind() == ShelfKind::Pack && !own) {
            boards_ = shelf.entries();
            packKnown_ = true;
            own = shelf.pack().own;
        }
    }
    QVBoxLayout* body = layOutTitled(tr("Results"));
    addBesideTitle(makeButton(
        tr("Open more"), [&context] { askForResults(context); }, icons::folder));
    addBesideTitle(makeButton(
        tr("Export"), [this] { exportCsv(); }, icons::file));
    QHBoxLayout* heading = makeRow(
        {styled(new ElidedLabel(QString::fromStdString(packTitle_)), "heading"), titles_->pager()});
    heading->setStretch(0, 1);
    auto* card = new Card(tr("Replays"));
    titles_->fitColumns(7.5);
    card->body()->addWidget(makeResultsRow(makeLabel(tr("Name"), TextStyle::Quiet),
                                           makeParagraph(tr("Solved"), TextStyle::Quiet), titles_));
    card->body()->addWidget(rows_, 1);
    card->body()->addWidget(rows_->pager(), 0, Qt::AlignLeft);
    rows_->pager()->setWording(
        [this](int) { return tr("Players %1 to %2").arg(rows_->first() + 1).arg(rows_->end()); });
    body->addLayout(heading);
    body->addWidget(card, 1);
    body->addWidget(remarks_);
    connect(titles_, &PagedList::refilled, rows_, &PagedList::reload);
    connect(rows_, &PagedList::refilled, this, &Surface::refreshed);
}

bool ResultsPage::isFor(const formats::Contents& file) const {
    return file.pack.id == packId_ && (!packId_.empty() || file.title == packTitle_);
}

void ResultsPage::add(const formats::Results& results) {
    if (std::ranges::count(files_, results) > 0) {
        return;
    }
    files_.push_back(results);
    for (const catalog::Record& replay : results.replays) {
        const QString layout = storage::layoutOf(replay.puzzle.board);
        if (!packKnown_ && std::ranges::count(boards_, layout, &storage::PackEntry::layout) == 0) {
            boards_.push_back(
                {.layout = layout, .title = QString::fromStdString(replay.puzzle.title)});
        }
    }
    storage::PlayerRow player = storage::checkResults(results, boards_);
    player.name = player.name.isEmpty() ? tr("Anonymous") : player.name;
    const auto place = std::ranges::upper_bound(
        players_, player.name,
        [](const QString& one, const QString& other) { return one.localeAwareCompare(other) < 0; },
        &storage::PlayerRow::name);
    players_.insert(place, std::move(player));
}

void ResultsPage::showTable() {
    for (storage::PlayerRow& player : players_) {
        player.wins.resize(boards_.size());
    }
    titles_->reload();
}

std::vector<PagedList::Entry> ResultsPage::makeTitles(int first, int end) const {
    std::vector<PagedList::Entry> titles;
    for (int place = first; place < end; ++place) {
        auto* title = new ElidedLabel(QString("%1. %2").arg(place + 1).arg(boards_[place].title));
        title->setAlignment(Qt::AlignCenter);
        titles.push_back({boards_[place].layout, styled(title, "quiet")});
    }
    return titles;
}

std::vector<PagedList::Entry> ResultsPage::makeRows(int first, int end) {
    QStringList remarks{tr("Every win was played again, move by move. Times and help are as the "
                           "player’s program noted them.")};
    std::vector<PagedList::Entry> rows;
    for (const storage::PlayerRow& player : std::span(players_).first(end).subspan(first)) {
        auto* cells = new QWidget;
        auto* line = new QHBoxLayout(cells);
        line->setContentsMargins({});
        cells->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        for (int place = titles_->first(); place < titles_->end(); ++place) {
            line->addWidget(makeCell(player, place), 1);
        }
        line->addStretch(titles_->columns() - line->count());
        rows.push_back(
            {player.name,
             makeResultsRow(styled(new ElidedLabel(player.name), "strong"),
                            makeLabel(tr("%1 of %2").arg(player.solved()).arg(boards_.size())),
                            cells)});
        if (player.unmatched > 0) {
            remarks << tr("%1 sent %n replay(s) of no win on the pack as it is now.", nullptr,
                          player.unmatched)
                           .arg(player.name);
        }
    }
    remarks_->setText(remarks.join('\n'));
    return rows;
}

QWidget* ResultsPage::makeCell(const storage::PlayerRow& player, int place) {
    const auto& win = player.wins[place];
    if (!win) {
        QLabel* none = makeLabel("–", TextStyle::Quiet);
        none->setAlignment(Qt::AlignCenter);
        none->setAccessibleName(tr("Not solved"));
        return none;
    }
    const std::array kinds{QString("%1"), tr("%1, repeat"), tr("%1, helped")};
    const QString text =
        kinds.at(static_cast<std::size_t>(win->kind)).arg(wording::scoreTime(win->time));
    QPushButton* watch = makeButton(text, [this, replay = win->replay] {
        noteLayoutShown(context_, replay.puzzle.board, storage::Exposure::Played);
        context_.navigator.watch(replay);
    });
    watch->setAccessibleName(wording::joined({player.name, boards_[place].title, text}));
    watch->setToolTip(tr("Watch the replay"));
    return watch;
}

void ResultsPage::exportCsv() {
    chooseFile(context_, {tr("Export"),
                          tr("Spreadsheets"),
                          {"*.csv"},
                          formats::safeFileName(packTitle_) + ".csv",
                          [&context = context_,
                           csv = storage::playersCsv(players_, boards_,
                                                     storage::csvSeparator(QLocale::system()))](
                              const QString& path) { saveFile(context, path, csv); }});
}

void showResults(Context& context, const std::vector<formats::Contents>& files) {
    auto* page = static_cast<ResultsPage*>(context.stage.pageNamed(ResultsPage::name));
    const bool fresh = page == nullptr || !page->isFor(files.front());
    page = fresh ? new ResultsPage(context, files.front()) : page;
    QStringList others;
    for (const formats::Contents& file : files) {
        if (page->isFor(file)) {
            page->add(*file.results);
        } else {
            others << ResultsPage::tr("%1 played “%2”.")
                          .arg(QString::fromStdString(file.results->player),
                               QString::fromStdString(file.title));
        }
    }
    page->showTable();
    fresh ? context.stage.open(page) : context.stage.backTo(page);
    if (!others.isEmpty()) {
        context.stage.tell(ResultsPage::tr("Results of another pack were left out"),
                           others.join('\n'));
    }
}

} // namespace flagday::ui
