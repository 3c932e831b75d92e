#include "ui/library/library_page.h"

#include "core/catalog/drafts.h"
#include "core/formats/labels.h"
#include "core/formats/limits.h"
#include "ui/art/editor_icons.h"
#include "ui/art/icons.h"
#include "ui/art/share_icons.h"
#include "ui/art/tile_set.h"
#include "ui/kit/control_tree.h"
#include "ui/library/board_sheet.h"
#include "ui/library/pack_export.h"
#include "ui/library/pack_page.h"
#include "ui/library/pack_sheet.h"
#include "ui/library/transfer.h"
#include "ui/library/versions_prompt.h"
#include "ui/wording/games.h"

#include <QLineEdit>
#include <QProgressBar>

namespace flagday::ui {
namespace {

constexpr QSizeF smallestTileInEms{12, 8.5};
constexpr Size usualGrid{4, 3};
constexpr Size largestGrid{6, 4};

} // namespace

LibraryPage::LibraryPage(Context& context)
    : Page("library"), context_(context), pager_(new Pager(1)),
      empty_(makeEmptyNote({}, icons::bookmark)), grid_(new QWidget) {
    QVBoxLayout* body = layOutTitled(tr("Boards"));
    addBesideTitle(pager_);
    pager_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    auto* boards = new QVBoxLayout;
    auto* row = new QHBoxLayout;
    row->setSpacing(ems(.8));
    row->addLayout(makeSidebar());
    row->addLayout(boards, 1);
    boards->addLayout(makeShelfHeading());
    note_ = makeParagraph({});
    boards->addWidget(note_);
    grid_->setAccessibleName(tr("Boards"));
    (new QGridLayout(grid_))->setContentsMargins({});
    grid_->layout()->setSpacing(ems(.55));
    boards->addWidget(grid_, 1);
    boards->addWidget(empty_, 1);
    body->addLayout(row);

    connect(pager_, &Stepper::changed, this, &LibraryPage::showTiles);
    offer(command::undo, {[this] { undo(); }, [this] { return lastChange_.has_value(); }});
    setSubject({[this] { return subject_->puzzle; },
                [this] { return subject_ && !subject_->secret() && !subject_->draft; }});
    connect(&context.time, &Time::dayChanged, this, [this] {
        readShelves();
        showShelf();
    });
}

/// After a game, a pack opens at the next board to solve. Any other shelf stays as it was left.
void LibraryPage::enter() {
    readShelves();
    if (current_ == nullptr || shelf().kind() == ShelfKind::Pack) {
        turnToShelf(shelfIndex_);
    } else {
        showShelf();
    }
}

void LibraryPage::resizeEvent(QResizeEvent* /*event*/) {
    if (!tiles_.isEmpty() && gridSize() != laidOut_) {
        const bool focused = current_ != nullptr && current_->hasFocus();
        const int board =
            pager_->first() + static_cast<int>(std::max<qsizetype>(tiles_.indexOf(current_), 0));
        const std::optional<ShelfBoard> subject = subject_;
        fitTiles(board);
        showTiles();
        if (current_ != nullptr || subject) {
            current_ = tiles_[board % pager_->perPage()];
        }
        if (focused) {
            pointAt(current_);
        }
        subject_ = subject;
    }
}

QLayout* LibraryPage::makeSidebar() {
    connect(list_, &ShelfList::chosen, this, &LibraryPage::turnToShelf);
    export_ = makeButton(
        tr("Export as a pack"), [this] { exportShelf(context_, shelf()); }, icons::share);
    QVBoxLayout* column = makeColumn({}, .35);
    column->addWidget(list_, 1);
    for (QPushButton* button :
         {makeButton(
              tr("New pack"), [this] { makeNewPack(context_); }, icons::plus),
          makeButton(
              tr("Import"), [this] { askToImport(context_); }, icons::intoTray),
          export_}) {
        button->setFixedWidth(list_->maximumWidth());
        column->addWidget(styled(button, "entry"));
    }
    return column;
}

QLayout* LibraryPage::makeShelfHeading() {
    summary_ = makeParagraph({}, TextStyle::Quiet);
    summary_->setMinimumHeight(ems(2.1));
    progress_ = new QProgressBar;
    progress_->setTextVisible(false);
    progress_->setAccessibleName(tr("Boards solved"));
    undo_ = makeButton(
        tr("Undo delete"), [this] { undo(); }, icons::undo);
    search_ = new QLineEdit;
    search_->setAccessibleName(tr("Search"));
    search_->setPlaceholderText(tr("Search by title or author"));
    search_->setMaxLength(formats::maxLabelLength);
    connect(search_, &QLineEdit::textChanged, this, [this](const QString& words) {
        shelf().search(words);
        pager_->setValue(1);
        showShelf();
    });
    connect(search_, &QLineEdit::returnPressed, this, [this] { pointAt(tiles_.first()); });
    editPack_ = makeButton(
        tr("Edit the pack"),
        [this] { context_.stage.open(new PackPage(context_, shelf().pack())); },
        editor_icons::pencil);
    packDeeds_ = makeButton(
        tr("Send and more"), [this] { context_.stage.ask(new PackSheet(context_, shelf())); },
        icons::share);
    QHBoxLayout* row = makeRow({});
    row->addWidget(summary_, 1);
    row->addWidget(progress_, 1);
    row->addWidget(undo_);
    row->addWidget(search_, 1);
    row->addWidget(editPack_);
    row->addWidget(packDeeds_);
    return row;
}

Size LibraryPage::gridSize() {
    const Size most = shelf().count() > usualGrid.area() ? largestGrid : usualGrid;
    const QSize room =
        size() - QSize(ems(ShelfList::widthInEms + 3), ems(shelf().pack().note.isEmpty() ? 6 : 9));
    return {std::clamp(room.width() / ems(smallestTileInEms.width()), 1, most.width),
            std::clamp(room.height() / ems(smallestTileInEms.height()), 2, most.height)};
}

void LibraryPage::fitTiles(int board) {
    laidOut_ = gridSize();
    pager_->setCount(shelf().count());
    pager_->turnTo(board, laidOut_.area());
    while (tiles_.size() < laidOut_.area()) {
        auto* tile = tiles_.emplace_back(new BoardTile);
        connect(tile, &BoardTile::focused, this, [this, tile] {
            current_ = tile;
            subject_ = tile->board();
        });
        connect(tile, &BoardTile::clicked, this, [this, tile] { choose(tile); });
    }
    auto* grid = static_cast<QGridLayout*>(grid_->layout());
    for (int place = 0; place < tiles_.size(); ++place) {
        grid->removeWidget(tiles_[place]);
        if (place < laidOut_.area()) {
            grid->addWidget(tiles_[place], place / laidOut_.width, place % laidOut_.width);
        }
    }
    for (const Cell cell : CellsOf(largestGrid)) {
        grid->setRowStretch(cell.y, cell.y < laidOut_.height ? 1 : 0);
        grid->setColumnStretch(cell.x, cell.x < laidOut_.width ? 1 : 0);
    }
    grid_->setProperty(scanRowLength, laidOut_.width);
}

void LibraryPage::readShelves() {
    shelves_ = Shelf::all(context_.store, context_.time.today());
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
    const int next = unsolved.empty() ? 0 : unsolved.front();
    fitTiles(next);
    showShelf();
    pointAt(tiles_[next % pager_->perPage()]);
}

void LibraryPage::showShelf() {
    const ShelfKind kind = shelf().kind();
    const int count = shelf().count();
    pager_->setCount(count);
    search_->setVisible(kind == ShelfKind::Own && (count > 0 || shelf().searched()));
    showUndo();
    editPack_->setVisible(shelf().pack().own);
    packDeeds_->setVisible(kind == ShelfKind::Pack);
    note_->setText(shelf().pack().note);
    note_->setHidden(note_->text().isEmpty());
    export_->setEnabled(kind == ShelfKind::Pack
                            ? count > 0
                            : kind == ShelfKind::Own &&
                                  count > context_.store.drafts.count(shelf().search()));
    grid_->setVisible(count > 0);
    empty_->setVisible(count == 0);
    empty_->findChild<QLabel*>()->setText(
        kind == ShelfKind::Pack ? tr("This pack has no boards yet.")
        : shelf().searched()    ? tr("No board has those words in its title or author.")
                                : tr("Boards that you design, import or keep will stand here."));
    showTiles();
    // Last, because a progress bar paints at once.
    showProgress(count);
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

void LibraryPage::showProgress(int count) {
    progress_->setVisible(shelf().kind() == ShelfKind::Pack && count > 0);
    if (shelf().kind() == ShelfKind::Pack) {
        const int solved = count - static_cast<int>(shelf().unsolved().size());
        const QString author = shelf().pack().author;
        progress_->setMaximum(count);
        progress_->setValue(solved);
        summary_->setText(wording::joined(
            {shelf().game() ? wording::wordsOf(*shelf().game()).name() : shelf().title(),
             author.isEmpty() ? QString() : tr("by %1").arg(author),
             tr("%1 of %2 solved").arg(solved).arg(count)}));
    } else if (shelf().kind() == ShelfKind::Daily) {
        summary_->setText(tr("A new board for each game every day, the same for everyone. A day "
                             "that you missed can be played late, but not for the streak."));
    } else {
        summary_->setText(count > 0 ? tr("%Ln board(s)", nullptr, count) : QString());
    }
}

void LibraryPage::showTiles() {
    std::vector<ShelfBoard> boards = shelf().boards(pager_->first(), pager_->end());
    for (int place = 0; place < tiles_.size(); ++place) {
        const bool filled = place < std::ssize(boards);
        if (filled) {
            tiles_[place]->setBoard(std::move(boards[place]), context_.preferences.look());
        }
        tiles_[place]->setVisible(filled);
    }
    if (current_ != nullptr && current_->isHidden()) {
        current_ = nullptr;
    }
    // While a prompt is open, it goes on speaking of the board that it was opened for.
    if (isEnabled()) {
        subject_ = current_ != nullptr ? std::optional(current_->board()) : std::nullopt;
    }
    emit refreshed();
}

void LibraryPage::pointAt(BoardTile* tile) {
    if (!tile->isHidden()) {
        current_ = tile;
        subject_ = tile->board();
        focusOn(tile);
    }
}

void LibraryPage::choose(BoardTile* tile) {
    pointAt(tile);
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
    const int place = context_.store.drafts.count(shelf().search());
    fitTiles(place);
    showChange(done);
    pointAt(tiles_[place % pager_->perPage()]);
}

void LibraryPage::remove(const ShelfBoard& board) {
    const bool done = board.draft ? context_.store.drafts.remove(board.draft->id)
                                  : context_.store.library.remove(*board.id);
    if (done) {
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
    pointAt(tiles_.first());
}

void LibraryPage::showChange(bool done) {
    if (!done) {
        context_.stage.notify(tr("The change could not be saved."));
    }
    showShelf();
}

void showInLibrary(Context& context, std::optional<storage::PackId> pack) {
    const std::vector<Shelf> shelves = Shelf::all(context.store, context.time.today());
    const auto found = std::ranges::find_if(shelves, [&](const Shelf& shelf) {
        return pack ? shelf.pack().id == *pack : shelf.kind() == ShelfKind::Own;
    });
    context.preferences.set(lastShelf, static_cast<int>(found - shelves.begin()));
    context.stage.open(new LibraryPage(context));
}

} // namespace flagday::ui
