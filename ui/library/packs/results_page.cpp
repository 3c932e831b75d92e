#include "ui/library/packs/results_page.h"

#include "core/formats/labels.h"
#include "core/storage/scores/csv.h"
#include "core/storage/sql/database.h"
#include "core/storage/store.h"
#include "ui/art/icons.h"
#include "ui/art/library_icons.h"
#include "ui/kit/controls/widgets.h"
#include "ui/kit/controls/wrapping_button.h"
#include "ui/kit/files/file_chooser.h"
#include "ui/kit/jobs/long_task.h"
#include "ui/kit/stage/prompt.h"
#include "ui/library/packs/attempts_prompt.h"
#include "ui/library/shelf.h"
#include "ui/library/transfer.h"
#include "ui/wording/games.h"

#include <ranges>

namespace flagday::ui {

namespace {

/// Lines a name, a count and the boards' cells up with those of the other rows.
QWidget* makeResultsRow(QWidget* name, QWidget* solved, QWidget* cells, QWidget* last) {
    last->setFixedWidth(ems(2.4));
    name->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    name->setFixedWidth(ems(10));
    solved->setFixedWidth(ems(5));
    auto* row = new QWidget;
    auto* line = new QHBoxLayout(row);
    line->setContentsMargins({});
    line->addWidget(name);
    line->addWidget(solved);
    line->addWidget(cells, 1);
    line->addWidget(last);
    return row;
}

/// Those of the pack that the key names. The player's own comes before a copy, and a later revision
/// before an earlier.
std::vector<storage::PackEntry> boardsOfMarkbook(Context& context,
                                                 const storage::MarkbookKey& key) {
    std::vector<storage::PackEntry> boards;
    std::pair<bool, int> best{false, 0};
    for (const Shelf& shelf : Shelf::all(context.store)) {
        const std::pair rank{shelf.pack().own, shelf.pack().revision};
        const bool named =
            key.id.isEmpty() ? shelf.title() == key.title : shelf.pack().uuid == key.id;
        if (named && shelf.kind() == ShelfKind::Pack && rank > best) {
            boards = shelf.entries();
            best = rank;
        }
    }
    return boards;
}

std::vector<storage::PackEntry> boardsPlayedBy(const std::vector<formats::Results>& players) {
    std::vector<storage::PackEntry> boards;
    for (const formats::Results& player : players) {
        for (const formats::Attempt& attempt : player.attempts) {
            const QString layout = storage::layoutOf(attempt.replay.puzzle.board);
            if (std::ranges::count(boards, layout, &storage::PackEntry::layout) == 0) {
                boards.push_back({.layout = layout,
                                  .title = QString::fromStdString(attempt.replay.puzzle.title)});
            }
        }
    }
    return boards;
}

/// Two people never finish the same moves in the same millisecond.
bool shareAnAttempt(const formats::Results& one, const formats::Results& other) {
    return std::ranges::any_of(one.attempts, [&](const formats::Attempt& attempt) {
        return attempt.date && std::ranges::count(other.attempts, attempt) > 0;
    });
}

CheckedMarkbook checked(CheckedMarkbook book, const std::vector<formats::Results>& players,
                        const TaskControl& control) {
    book.boards = book.boards.empty() ? boardsPlayedBy(players) : book.boards;
    Budget progress(std::ssize(players), control);
    for (auto player = players.begin(); player != players.end() && progress.spend(1); ++player) {
        storage::PlayerRow row = storage::checkResults(*player, book.boards, {control.stop});
        row.name = row.name.isEmpty() ? ResultsPage::tr("Anonymous") : row.name;
        book.players.emplace_back(std::move(row), *player);
    }
    std::ranges::stable_sort(book.players, [](const auto& one, const auto& other) {
        return one.first.name.localeAwareCompare(other.first.name) < 0;
    });
    return book;
}

} // namespace

ResultsPage::ResultsPage(Context& context, CheckedMarkbook book)
    : Page(name), context_(context), book_(std::move(book)),
      titles_(new PagedList({}, {12, 1},
                            {[this] { return static_cast<int>(book_.boards.size()); },
                             std::bind_front(&ResultsPage::makeTitles, this)})),
      rows_(new PagedList({}, {1, 8},
                          {[this] { return static_cast<int>(book_.players.size()); },
                           std::bind_front(&ResultsPage::makeRows, this),
                           [] {
                               return makeEmptyNote(
                                   tr("Open the results that your players send back, or paste them "
                                      "here. They are kept with the pack."),
                                   icons::trophy);
                           }})),
      remarks_(makeParagraph({}, TextStyle::Quiet)) {
    QVBoxLayout* body = layOutTitled(tr("Markbook"));
    addBesideTitle(makeButton(
        tr("Open results"), [&context] { askForResults(context); }, icons::folder));
    addBesideTitle(makeButton(
        tr("Export"), [this] { exportCsv(); }, icons::file));
    QHBoxLayout* heading =
        makeRow({styled(new ElidedLabel(book_.pack.title), "heading"), titles_->pager()});
    heading->setStretch(0, 1);
    auto* card = new Card(tr("Replays"));
    titles_->fitColumns(9);
    card->body()->addWidget(makeResultsRow(makeLabel(tr("Name"), TextStyle::Quiet),
                                           makeParagraph(tr("Solved"), TextStyle::Quiet), titles_,
                                           new QWidget));
    card->body()->addWidget(rows_, 1);
    card->body()->addWidget(rows_->pager(), 0, Qt::AlignLeft);
    rows_->pager()->setWording(
        [this](int) { return tr("Players %1 to %2").arg(rows_->first() + 1).arg(rows_->end()); });
    body->addLayout(heading);
    body->addWidget(card, 1);
    body->addWidget(remarks_);
    connect(titles_, &PagedList::refilled, rows_, &PagedList::reload);
    connect(rows_, &PagedList::refilled, this, &Surface::refreshed);
    titles_->reload();
}

std::vector<PagedList::Entry> ResultsPage::makeTitles(int first, int end) const {
    std::vector<PagedList::Entry> titles;
    for (int place = first; place < end; ++place) {
        auto* title = new ElidedLabel(wording::numberedTitle(place + 1, book_.boards[place].title));
        title->setAlignment(Qt::AlignCenter);
        titles.push_back({book_.boards[place].layout, styled(title, "quiet")});
    }
    return titles;
}

std::vector<PagedList::Entry> ResultsPage::makeRows(int first, int end) {
    QStringList remarks{tr("Flag Day has checked every move. Times, dates and hints are as the "
                           "player’s program noted them.")};
    std::vector<PagedList::Entry> rows;
    for (int index = first; index < end; ++index) {
        const storage::PlayerRow& player = book_.players[index].first;
        auto* cells = new QWidget;
        auto* line = new QHBoxLayout(cells);
        line->setContentsMargins({});
        cells->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        for (int place = titles_->first(); place < titles_->end(); ++place) {
            line->addWidget(makeCell(player, place), 1);
        }
        line->addStretch(titles_->columns() - line->count());
        QPushButton* remove =
            makeIconButton(icons::dustbin, tr("Take %1 out of the markbook").arg(player.name),
                           [this, index] { askToRemove(index); });
        auto* playerName = styled(new ElidedLabel(player.name), "strong");
        playerName->allowTwoLines();
        rows.push_back(
            {player.name,
             makeResultsRow(playerName,
                            makeLabel(tr("%1 of %2").arg(player.solved()).arg(book_.boards.size())),
                            cells, remove)});
        for (const auto& [other, results] : std::span(book_.players).first(index)) {
            if (shareAnAttempt(results, book_.players[index].second)) {
                remarks << tr("%1 and %2 sent the very same game, perhaps from one browser.")
                               .arg(other.name, player.name);
                break;
            }
        }
        if (player.otherWins > 0) {
            remarks << tr("%1 also won %n game(s) on boards that are no longer in the pack.",
                          nullptr, player.otherWins)
                           .arg(player.name);
        }
    }
    remarks_->setText(remarks.join('\n'));
    return rows;
}

QWidget* ResultsPage::makeCell(const storage::PlayerRow& player, int place) {
    const storage::Mark& mark = player.marks[place];
    if (mark.attempts.empty()) {
        QLabel* none = makeLabel("–", TextStyle::Quiet);
        none->setAlignment(Qt::AlignCenter);
        none->setAccessibleName(tr("Not tried"));
        return none;
    }
    const QString title = wording::joined({player.name, book_.boards[place].title});
    const QString text = AttemptsPrompt::summaryOf(mark);
    QPushButton* cell = makeButton(text, [this, title, mark] {
        context_.stage.ask(new AttemptsPrompt(context_, title, mark));
    });
    cell->setObjectName(QString("mark.%1").arg(place));
    cell->setAccessibleName(wording::joined({title, text}));
    cell->setToolTip(tr("%n attempt(s)", nullptr, static_cast<int>(mark.attempts.size())));
    cell->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return styled(cell, mark.bestWin() != nullptr ? "primary" : "");
}

void ResultsPage::askToRemove(int place) {
    auto* prompt =
        new Prompt(tr("Take %1 out of the markbook?").arg(book_.players[place].first.name),
                   tr("Opening their file again brings them back."));
    prompt->addCancel();
    prompt->addAnswer(tr("Take out"), [this, place] {
        if (storage::Markbook(context_.store.database)
                .remove(book_.pack, book_.players[place].second)) {
            book_.players.erase(book_.players.begin() + place);
            rows_->reload();
        } else {
            context_.stage.notify(tr("The change could not be saved."));
        }
    });
    context_.stage.ask(prompt);
}

void ResultsPage::exportCsv() {
    std::vector<storage::PlayerRow> players;
    std::ranges::copy(std::views::keys(book_.players), std::back_inserter(players));
    chooseFile(context_, {tr("Export"),
                          tr("Spreadsheets"),
                          {"*.csv"},
                          formats::safeFileName(book_.pack.title.toStdString()) + ".csv",
                          [&context = context_,
                           csv = storage::playersCsv(players, book_.boards,
                                                     storage::csvSeparator(QLocale::system()))](
                              const QString& path) { saveFile(context, path, csv); }});
}

void openMarkbook(Context& context, const Shelf& shelf) {
    openMarkbook(context, {shelf.pack().uuid, shelf.title()});
}

QStringList enterResults(Context& context, const std::vector<formats::Contents>& files) {
    using enum storage::Markbook::Entry;
    QStringList remarks;
    for (const formats::Contents& file : files) {
        const QString player = QString::fromStdString(file.results->player);
        const auto entry = storage::Markbook(context.store.database).enter(file);
        if (entry == NotSaved) {
            remarks << ResultsPage::tr("The results of %1 could not be saved.").arg(player);
        } else if (entry == Older) {
            remarks << ResultsPage::tr("The markbook has a newer file from %1, and keeps it.")
                           .arg(player);
        } else if (storage::markbookKeyOf(file).text() !=
                   storage::markbookKeyOf(files.front()).text()) {
            remarks << ResultsPage::tr("%1 played “%2”, and is in that pack’s markbook.")
                           .arg(player, QString::fromStdString(file.title));
        }
    }
    return remarks;
}

void openMarkbook(Context& context, const storage::MarkbookKey& pack,
                  const std::function<void()>& then) {
    const auto check = [read = context.store.database.reader(),
                        book = CheckedMarkbook{pack, boardsOfMarkbook(context, pack)}](
                           const TaskControl& control) {
        std::vector<formats::Results> players;
        read([&](storage::Connection& sql) {
            players = storage::readMarkbook(sql, book.pack, {control.stop});
        });
        return checked(book, players, control);
    };
    (new LongTask(context, ResultsPage::tr("Playing the games again")))
        ->run(check, [&context, then](const CheckedMarkbook& book) {
            context.stage.open(new ResultsPage(context, book));
            if (then) {
                then();
            }
        });
}

} // namespace flagday::ui
