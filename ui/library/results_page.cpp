#include "ui/library/results_page.h"

#include "core/formats/labels.h"
#include "core/storage/csv.h"
#include "ui/art/icons.h"
#include "ui/kit/file_chooser.h"
#include "ui/kit/widgets.h"
#include "ui/library/shelf.h"
#include "ui/library/transfer.h"
#include "ui/wording/games.h"

namespace flagday::ui {

ResultsPage::ResultsPage(Context& context, const formats::Contents& first)
    : Page(name), context_(context), packId_(first.pack.id), packTitle_(first.title),
      pager_(new Pager(1)), playerPager_(new Pager(10)), grid_(new QGridLayout),
      remarks_(makeParagraph({}, TextStyle::Quiet)) {
    bool own = false;
    for (const Shelf& shelf : Shelf::all(context.store, context.time.today())) {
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
    QHBoxLayout* heading =
        makeRow({styled(new ElidedLabel(QString::fromStdString(packTitle_)), "heading"), pager_});
    heading->setStretch(0, 1);
    auto* card = new Card(tr("Replays"));
    card->body()->addLayout(grid_);
    card->body()->addStretch();
    card->body()->addWidget(playerPager_, 0, Qt::AlignLeft);
    playerPager_->setWording([this](int) {
        return tr("Players %1 to %2").arg(playerPager_->first() + 1).arg(playerPager_->end());
    });
    connect(playerPager_, &Stepper::changed, this, &ResultsPage::showTable);
    grid_->setSpacing(ems(.3));
    body->addLayout(heading);
    body->addWidget(card, 1);
    body->addWidget(remarks_);
    connect(pager_, &Stepper::changed, this, &ResultsPage::showTable);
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

int ResultsPage::columnsThatFit() const {
    return std::max((width() - ems(17)) / ems(7.5), 1);
}

void ResultsPage::resizeEvent(QResizeEvent* /*event*/) {
    if (columnsThatFit() != pager_->perPage()) {
        showTable();
    }
}

void ResultsPage::showTable() {
    constexpr int firstBoardColumn = 2;
    const int columns = columnsThatFit();
    for (storage::PlayerRow& player : players_) {
        player.wins.resize(boards_.size());
    }
    playerPager_->setCount(static_cast<int>(players_.size()));
    pager_->setCount(static_cast<int>(boards_.size()));
    pager_->turnTo(pager_->first(), columns);
    clearLayout(grid_);
    for (int column = 0; column < std::max(grid_->columnCount(), firstBoardColumn + columns);
         ++column) {
        grid_->setColumnStretch(
            column,
            column == 1 || column >= firstBoardColumn + pager_->end() - pager_->first() ? 0 : 1);
    }
    grid_->addWidget(makeLabel(tr("Name"), TextStyle::Quiet), 0, 0);
    grid_->addWidget(makeLabel(tr("Solved"), TextStyle::Quiet), 0, 1);
    for (int place = pager_->first(); place < pager_->end(); ++place) {
        auto* title = styled(
            new ElidedLabel(QString("%1. %2").arg(place + 1).arg(boards_[place].title)), "quiet");
        title->setAlignment(Qt::AlignCenter);
        grid_->addWidget(title, 0, firstBoardColumn + place - pager_->first());
    }
    QStringList remarks{tr("Every win was played again, move by move. Times and help are as the "
                           "player’s program noted them.")};
    int row = 0;
    for (const storage::PlayerRow& player :
         std::span(players_).first(playerPager_->end()).subspan(playerPager_->first())) {
        grid_->addWidget(styled(new ElidedLabel(player.name), "strong"), ++row, 0);
        grid_->addWidget(makeLabel(tr("%1 of %2").arg(player.solved()).arg(boards_.size())), row,
                         1);
        for (int place = pager_->first(); place < pager_->end(); ++place) {
            grid_->addWidget(makeCell(player, place), row,
                             firstBoardColumn + place - pager_->first());
        }
        if (player.unmatched > 0) {
            remarks << tr("%1 sent %n replay(s) of no win on the pack as it is now.", nullptr,
                          player.unmatched)
                           .arg(player.name);
        }
    }
    remarks_->setText(remarks.join('\n'));
    emit refreshed();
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
        noteLayoutShown(context_, replay.puzzle.board, storage::Meeting::Played);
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
