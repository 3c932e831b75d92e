#include "ui/library/library_page.h"

#include "core/catalog/drafts.h"
#include "core/formats/labels.h"
#include "core/formats/limits.h"
#include "core/storage/library/save_targets.h"
#include "ui/art/editor_icons.h"
#include "ui/art/icons.h"
#include "ui/art/share_icons.h"
#include "ui/art/tile_set.h"
#include "ui/kit/stage/control_tree.h"
#include "ui/library/board_sheet.h"
#include "ui/library/packs/pack_export.h"
#include "ui/library/packs/pack_page.h"
#include "ui/library/packs/pack_sheet.h"
#include "ui/library/packs/results_page.h"
#include "ui/library/transfer.h"
#include "ui/library/versions_prompt.h"
#include "ui/wording/games.h"

#include <QLineEdit>

namespace flagday::ui {

LibraryPage::LibraryPage(Context& context)
    : Page("library"), context_(context),
      tiles_(new ShelfView(
          context, [this]() -> const Shelf& { return shelf(); }, [this] { return makeNote(); })),
      calendar_(new DailyCalendar(context)) {
    QVBoxLayout* body = layOutTitled(tr("Boards"));
    hideAnswers_ =
        makeToggle(tr("Hide the answers"), context.preferences.get(hideAnswers), [this](bool on) {
            context_.preferences.set(hideAnswers, on);
            showShelf();
        });
    addBesideTitle(hideAnswers_);
    addBesideTitle(tiles_->pager());
    tiles_->pager()->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    auto* boards = new QVBoxLayout;
    auto* row = new QHBoxLayout;
    row->setSpacing(ems(.8));
    row->addWidget(list_);
    row->addLayout(boards, 1);
    heading_ = new QWidget;
    heading_->setLayout(makeShelfHeading());
    boards->addWidget(heading_);
    note_ = makeParagraph({});
    boards->addWidget(note_);
    boards->addWidget(tiles_, 1);
    boards->addWidget(calendar_, 1);
    body->addLayout(row);

    connect(list_, &ShelfList::chosen, this, &LibraryPage::turnToShelf);
    connect(calendar_, &DailyCalendar::refilled, this, &Surface::refreshed);
    connect(tiles_, &ShelfView::refilled, this, &Surface::refreshed);
    connect(tiles_, &ShelfView::focused, this,
            [this](const BoardTile* tile) { subject_ = tile->board(); });
    connect(tiles_, &ShelfView::chosen, this, &LibraryPage::choose);
    connect(tiles_, &ShelfView::optionsWanted, this, &LibraryPage::showSheet);
    offer(command::undo, {[this] { askToUndo(); }, [this] { return lastChange_.has_value(); }});
    setSubject({.puzzle = [this] { return subject_->puzzle; },
                .ready = [this] { return subject_ && !subject_->round && !subject_->draft; },
                .game = [this] { return subject_->game(); }});
    connect(&context.time, &Time::dayChanged, this, [this] {
        readShelves();
        showShelf();
    });
}

/// After a game, a pack opens at the next board to solve. Any other shelf stays as it was left.
void LibraryPage::enter() {
    readShelves();
    if (!subject_ || shelf().kind() != ShelfKind::Own) {
        turnToShelf(shelfIndex_);
    } else {
        showShelf();
    }
}

void LibraryPage::resizeEvent(QResizeEvent* /*event*/) {
    if (!shelves_.empty()) {
        fitTiles();
    }
}

QLayout* LibraryPage::makeShelfHeading() {
    summary_ = makeParagraph({}, TextStyle::Quiet);
    summary_->setMinimumHeight(ems(2.1));
    export_ = makeButton(
        tr("Export as a pack"), [this] { exportShelf(context_, shelf()); }, icons::share);
    ownButtons_ = {makeButton(
                       tr("Import"), [this] { askToImport(context_); }, icons::intoTray),
                   export_,
                   makeButton(
                       tr("New pack"), [this] { makeNewPack(context_); }, icons::plus)};
    undo_ = makeButton(
        tr("Undo delete"), [this] { undo(); }, icons::undo);
    search_ = new QLineEdit;
    search_->setAccessibleName(tr("Search"));
    search_->setPlaceholderText(tr("Search by title or author"));
    search_->setMaxLength(formats::maxLabelLength);
    connect(search_, &QLineEdit::textChanged, this, [this](const QString& words) {
        shelf().search(words);
        tiles_->turnTo(0);
        showControls();
        emit refreshed();
    });
    connect(search_, &QLineEdit::returnPressed, this, [this] { pointAt(0); });
    editPack_ = makeButton(
        tr("Edit the pack"),
        [this] { context_.stage.open(new PackPage(context_, shelf().pack())); },
        editor_icons::pencil);
    markbook_ = makeButton(
        tr("Markbook"), [this] { openMarkbook(context_, shelf()); }, icons::trophy);
    packActions_ = makeButton(
        tr("Share the pack"), [this] { context_.stage.ask(new PackSheet(context_, shelf())); },
        icons::share);
    QHBoxLayout* row = makeRow({});
    row->addWidget(summary_, 1);
    row->addWidget(undo_);
    row->addWidget(search_, 1);
    for (QWidget* button : std::as_const(ownButtons_)) {
        row->addWidget(button);
    }
    row->addWidget(editPack_);
    row->addWidget(markbook_);
    row->addWidget(packActions_);
    return row;
}

void LibraryPage::fitTiles() {
    tiles_->fitTo(size() - QSize(ems(ShelfList::widthInEms + 3),
                                 ems(shelf().pack().note.isEmpty() ? 7 : 10)));
}

QWidget* LibraryPage::makeNote() {
    if (shelf().kind() != ShelfKind::Own || shelf().searched()) {
        return makeEmptyNote(shelf().kind() == ShelfKind::Own
                                 ? tr("No board has those words in its title or author.")
                                 : tr("This pack has no boards yet."),
                             icons::bookmark);
    }
    return makeEmptyNote(tr("Boards that you design, import or keep will stand here."),
                         icons::bookmark,
                         makeButton(
                             tr("Design a board"), [this] { context_.stage.run(command::design); },
                             editor_icons::pencil));
}

void LibraryPage::readShelves() {
    shelves_ = Shelf::all(context_.store);
    if (Shelf unfinished = Shelf::unfinished(context_.store); unfinished.count() > 0) {
        shelves_.push_back(std::move(unfinished));
    }
    shelfIndex_ =
        std::min(context_.preferences.get(lastShelf), static_cast<int>(shelves_.size()) - 1);
    shelf().search(search_->text());
    list_->setShelves(shelves_, shelfIndex_, context_.preferences.look());
}

void LibraryPage::turnToShelf(int index) {
    shelfIndex_ = index;
    context_.preferences.set(lastShelf, index);
    shelf().search(search_->text());
    setAccessibleDescription(shelf().pack().note);
    emit context_.events.announced(shelf().pack().note);
    const std::vector<int> unsolved = shelf().unsolved();
    subject_.reset();
    showControls();
    fitTiles();
    pointAt(unsolved.empty() ? 0 : unsolved.front());
    if (QWidget* today = shelf().kind() == ShelfKind::Daily ? calendar_->todaysButton() : nullptr) {
        focusOn(today);
    }
}

void LibraryPage::showShelf() {
    tiles_->reload();
    showControls();
    emit refreshed();
}

void LibraryPage::showControls() {
    const ShelfKind kind = shelf().kind();
    const int count = shelf().count();
    hideAnswers_->setVisible(kind == ShelfKind::Pack || kind == ShelfKind::Own);
    calendar_->setVisible(kind == ShelfKind::Daily);
    tiles_->setHidden(kind == ShelfKind::Daily);
    heading_->setHidden(kind == ShelfKind::Daily);
    if (kind == ShelfKind::Daily) {
        calendar_->reload();
    }
    for (QWidget* button : std::as_const(ownButtons_)) {
        button->setVisible(kind == ShelfKind::Own);
    }
    search_->setVisible(kind == ShelfKind::Own && (count > 0 || shelf().searched()));
    showUndo();
    editPack_->setVisible(shelf().pack().own);
    markbook_->setVisible(shelf().pack().own);
    packActions_->setVisible(kind == ShelfKind::Pack);
    note_->setText(shelf().pack().note);
    note_->setHidden(note_->text().isEmpty());
    export_->setVisible(kind == ShelfKind::Own &&
                        count > context_.store.drafts.count(shelf().search()));
    showSummary(count);
}

void LibraryPage::showUndo() {
    lastChange_ = shelf().kind() == ShelfKind::Own ? context_.store.changes.last() : std::nullopt;
    undo_->setVisible(lastChange_.has_value());
    const bool saved = lastChange_ && lastChange_->kind == storage::Change::Kind::BoardReplaced;
    const QString title = fontMetrics().elidedText(lastChange_ ? lastChange_->title : QString(),
                                                   Qt::ElideRight, ems(7));
    undo_->setObjectName(saved ? "undoSave" : "undoDelete");
    undo_->setAccessibleName(wording::joined({saved ? tr("Undo save") : tr("Undo delete"), title}));
    undo_->setText(' ' + undo_->accessibleName().replace("&", "&&"));
}

void LibraryPage::showSummary(int count) {
    if (shelf().kind() == ShelfKind::Pack) {
        const int solved = count - static_cast<int>(shelf().unsolved().size());
        const QString author = shelf().pack().author;
        summary_->setText(wording::joined(
            {shelf().game() ? wording::wordsOf(*shelf().game()).name() : shelf().title(),
             author.isEmpty() ? QString() : tr("by %1").arg(author),
             tr("%1 of %2 solved").arg(solved).arg(count)}));
    } else if (shelf().kind() == ShelfKind::Unfinished) {
        summary_->setText(tr("Every move is kept. Choose a game to go on with it."));
    } else {
        summary_->setText(count > 0 ? tr("%Ln board(s)", nullptr, count) : QString());
    }
}

void LibraryPage::pointAt(int index) {
    if (BoardTile* tile = tiles_->turnTo(index)) {
        subject_ = tile->board();
        focusOn(tile);
    }
}

/// One click plays. The player's own boards are there to be worked on, so they offer more.
void LibraryPage::choose(BoardTile* tile) {
    const ShelfBoard board = tile->board();
    if (board.round) {
        context_.navigator.continueRound(board.round->id);
    } else if (board.kind == ShelfKind::Own || shelf().pack().own) {
        showSheet(tile);
    } else {
        context_.store.saveTargets.note(board.puzzle.board, {board.id});
        context_.navigator.play(board.puzzle, Origin::Designed);
    }
}

void LibraryPage::showSheet(BoardTile* tile) {
    if (tile->board().round) {
        return;
    }
    focusOn(tile);
    subject_ = tile->board();
    auto* sheet = new BoardSheet(context_, *tile);
    const ShelfBoard board = tile->board();
    connect(sheet, &BoardSheet::renameChosen, this, [this, board] { askForName(board); });
    connect(sheet, &BoardSheet::duplicateChosen, this, [this, board] { duplicate(board); });
    connect(sheet, &BoardSheet::versionsChosen, this, [this, board] { askForVersion(board); });
    connect(sheet, &BoardSheet::shareChosen, this, [this, board] {
        subject_ = board;
        context_.stage.run(command::share);
    });
    connect(sheet, &BoardSheet::deleteChosen, this, [this, board] {
        context_.stage.confirm(tr("Delete “%1”?").arg(board.name), tr("Delete"),
                               [this, board] { remove(board); });
    });
    context_.stage.ask(sheet);
}

void LibraryPage::askForName(const ShelfBoard& board) {
    auto* prompt = new Prompt(tr("Rename the board"));
    prompt->setObjectName("rename");
    auto* field = new QLineEdit(QString::fromStdString(board.puzzle.title));
    field->setAccessibleName(tr("Title"));
    field->setMaxLength(formats::maxLabelLength);
    prompt->body()->addWidget(field);
    QPushButton* rename = prompt->addAnswer(tr("Rename"), [this, field, id = *board.id] {
        const QString title = formats::cleanLabel(field->text().toStdString());
        showChange(context_.store.library.rename(id, title));
    });
    prompt->addCancel();
    connect(field, &QLineEdit::returnPressed, rename, &QPushButton::click);
    context_.stage.ask(prompt);
    field->setFocus(Qt::TabFocusReason);
}

void LibraryPage::duplicate(const ShelfBoard& board) {
    const QString title = formats::cleanLabel(tr("Copy of %1").arg(board.name).toStdString());
    const bool done = context_.store.library.duplicate(*board.id, title).has_value();
    showChange(done);
    pointAt(context_.store.drafts.count(shelf().search()));
}

void LibraryPage::remove(const ShelfBoard& board) {
    const bool done = board.draft ? context_.store.drafts.remove(board.draft->id)
                                  : context_.store.library.remove(*board.id);
    if (done) {
        subject_.reset();
        context_.stage.notify(tr("Deleted “%1”.").arg(board.name));
    }
    showChange(done);
}

void LibraryPage::askForVersion(const ShelfBoard& board) {
    auto* prompt = new VersionsPrompt(context_, *board.id);
    connect(prompt, &VersionsPrompt::chosen, this,
            [this](qint64 version) { showChange(context_.store.library.bringBack(version)); });
    context_.stage.ask(prompt);
}

/// The last save may be days old and of a board that is out of sight, so a key alone does not
/// revert it.
void LibraryPage::askToUndo() {
    if (lastChange_->kind != storage::Change::Kind::BoardReplaced) {
        undo();
        return;
    }
    auto* prompt =
        new Prompt(tr("Undo the last save of “%1”?")
                       .arg(lastChange_->title.isEmpty() ? tr("Untitled") : lastChange_->title));
    prompt->addAnswer(tr("Undo save"), [this] { undo(); });
    prompt->addCancel();
    context_.stage.ask(prompt);
}

void LibraryPage::undo() {
    const storage::Change change = *lastChange_;
    const bool done = context_.store.changes.undo(change);
    const QString title = change.title.isEmpty() ? tr("Untitled") : change.title;
    if (done) {
        context_.stage.notify(change.kind == storage::Change::Kind::BoardReplaced
                                  ? tr("“%1” is as it was before that save. What you saved is "
                                       "among its earlier versions.")
                                        .arg(title)
                                  : tr("“%1” is back.").arg(title));
    }
    readShelves();
    showChange(done);
    pointAt(0);
}

void LibraryPage::showChange(bool done) {
    if (!done) {
        context_.stage.notify(tr("The change could not be saved."));
    }
    showShelf();
}

void showInLibrary(Context& context, std::optional<storage::PackId> pack) {
    const std::vector<Shelf> shelves = Shelf::all(context.store);
    const auto found = std::ranges::find_if(shelves, [&](const Shelf& shelf) {
        return pack ? shelf.pack().id == *pack : shelf.kind() == ShelfKind::Own;
    });
    context.preferences.set(lastShelf, static_cast<int>(found - shelves.begin()));
    context.stage.open(new LibraryPage(context));
}

} // namespace flagday::ui
