#include "ui/library/packs/pack_page.h"

#include "core/catalog/verdict.h"
#include "core/formats/labels.h"
#include "core/formats/limits.h"
#include "ui/art/editor_icons.h"
#include "ui/art/icons.h"
#include "ui/art/library_icons.h"
#include "ui/art/share_icons.h"
#include "ui/kit/commands/command_ids.h"
#include "ui/kit/controls/pixel_view.h"
#include "ui/kit/controls/widgets.h"
#include "ui/kit/jobs/long_task.h"
#include "ui/kit/stage/note_prompt.h"
#include "ui/kit/stage/screen_keyboard.h"
#include "ui/library/library_page.h"
#include "ui/library/packs/board_picker.h"
#include "ui/library/packs/pack_sheet.h"
#include "ui/library/thumbnail.h"
#include "ui/wording/games.h"
#include "ui/wording/verdicts.h"

namespace flagday::ui {
namespace {

constexpr int packRowsOnPage = 6;

std::optional<storage::StoredPack> createPack(Context& context) {
    const QVariant author = context.preferences.value(setting::authorName);
    const auto id = context.store.packs.create(
        {},
        (author.isValid() ? author : context.preferences.value(setting::playerName)).toString());
    if (!id) {
        context.stage.notify(PackPage::tr("The change could not be saved."));
    }
    return id ? context.store.packs.find(*id) : std::nullopt;
}

} // namespace

PackPage::PackPage(Context& context, storage::StoredPack pack)
    : Page("pack"), context_(context), pack_(std::move(pack)),
      rows_(new PagedList(
          {}, {1, packRowsOnPage},
          {[this] { return static_cast<int>(entries_.size()); },
           std::bind_front(&PackPage::makeRows, this),
           [] {
               return makeEmptyNote(
                   tr("Add some of your boards. When you edit one later, the pack follows."),
                   icons::shelves);
           }})),
      sort_(makeButton(
          tr("Sort by grade"), [this] { sortByGrade(); }, icons::chart)),
      send_(styled(makeButton(
                       tr("Send"), [this] { send(); }, icons::share),
                   "primary")) {
    QVBoxLayout* body = layOutTitled(tr("Your pack"));
    addBesideTitle(makeButton(
        tr("Add boards"), [this] { askForBoards(); }, icons::plus));
    addBesideTitle(makeCommandButton(context, tr("Undo"), command::undo, icons::undo));
    addBesideTitle(sort_);
    addBesideTitle(send_);
    QLineEdit* title = makeField(tr("Title"), &storage::StoredPack::title);
    QLineEdit* author = makeField(tr("Author"), &storage::StoredPack::author);
    ScreenKeyboard::rememberEntries(context.preferences, title, "titles");
    ScreenKeyboard::rememberEntries(context.preferences, author, "names");
    body->addLayout(makeRow({title, author}));
    body->addLayout(makeNoteRow());
    auto* list = new Card(tr("Boards"));
    list->body()->addWidget(rows_, 1);
    body->addWidget(list, 1);
    body->addWidget(rows_->pager(), 0, Qt::AlignRight);
    connect(rows_, &PagedList::refilled, this, &Surface::refreshed);
    offer(command::undo, {[this] { undo(); }, [this] { return !earlier_.empty(); }});
    if (pack_.title.isEmpty()) {
        focusOn(title);
    }
}

void PackPage::askToLeave(const std::function<void()>& leave) {
    if (entries_.empty() && pack_.title.isEmpty() && pack_.note.isEmpty()) {
        context_.store.packs.dropUnused(pack_.id);
    }
    leave();
}

QLayout* PackPage::makeNoteRow() {
    const QString name = tr("A note for the players");
    auto* shown = styled(new ElidedLabel(pack_.note.simplified()), "quiet");
    const auto write = [this, shown](const QString& note) {
        pack_.note = note;
        shown->setFullText(note.simplified());
        keep(context_.store.packs.relabel(pack_));
    };
    const auto ask = [=, this] {
        context_.stage.ask(new NotePrompt(
            context_.stage, name, tr("It is shown above the pack’s boards."), pack_.note, write));
    };
    QHBoxLayout* row = makeRow({makeButton(name, ask, editor_icons::note), shown});
    row->setStretch(1, 1);
    return row;
}

QLineEdit* PackPage::makeField(const QString& name, QString storage::StoredPack::*label) {
    auto* field = new QLineEdit(pack_.*label);
    field->setAccessibleName(name);
    field->setPlaceholderText(name);
    field->setMaxLength(formats::maxLabelLength);
    field->setCursorPosition(0);
    connect(field, &QLineEdit::textEdited, this, [this, label](const QString& text) {
        pack_.*label = formats::cleanLabel(text.toStdString());
        keep(context_.store.packs.relabel(pack_));
    });
    connect(field, &QLineEdit::returnPressed, this, [this] { focusNextChild(); });
    return field;
}

void PackPage::showBoards() {
    entries_ = context_.store.packs.entries(pack_.id);
    sort_->setEnabled(entries_.size() > 1);
    send_->setEnabled(!entries_.empty());
    rows_->reload();
}

std::vector<PagedList::Entry> PackPage::makeRows(int first, int end) {
    std::vector<PagedList::Entry> rows;
    for (int place = first; place < end; ++place) {
        if (const auto puzzle = context_.store.packs.puzzle(entries_[place])) {
            rows.push_back({QString::number(entries_[place].row), makeBoardRow(place, *puzzle)});
        }
    }
    return rows;
}

QWidget* PackPage::makeBoardRow(int place, const catalog::Puzzle& puzzle) {
    const QString name = wording::numberedTitle(
        place + 1, puzzle.title.empty() ? tr("Untitled") : entries_[place].title);
    const ShelfBoard board{.kind = ShelfKind::Pack,
                           .puzzle = puzzle,
                           .boardHistory = context_.store.seenBoards.boardHistory(puzzle.board)};
    auto* cover =
        new PixelView({4.5, 2.4}, [board, look = context_.preferences.look()](QSize room) {
            return paintCover(board, room, look);
        });
    QLabel* facts =
        makeParagraph(wording::joined({wording::sizeName(board.size()),
                                       puzzle.note.empty() ? QString() : tr("with a note")}),
                      TextStyle::Quiet);
    auto* row = styled(new Card(name), "well");
    row->body()->setContentsMargins(ems(.5), ems(.2), ems(.5), ems(.2));
    auto* grading = new Job(context_.jobs);
    grading->setParent(row);
    grading->start([layout = puzzle.board](
                       const TaskControl& control) { return catalog::gradeOf(layout, control); },
                   [facts](const auto& grade) {
                       facts->setText(wording::joined(
                           {grade ? wording::nameOf(*grade) : QString(), facts->text()}));
                   });

    QHBoxLayout* line = makeRow({cover});
    line->addLayout(
        makeColumn({nullptr, makeParagraph(name, TextStyle::Strong), facts, nullptr}, 0), 1);
    for (const int by : {-1, 1}) {
        QPushButton* button = makeButton(by < 0 ? tr("Earlier") : tr("Later"),
                                         [this, by, row = entries_[place].row] { move(row, by); });
        button->setObjectName(QString("move.%1.%2").arg(place).arg(by));
        button->setEnabled(place + by >= 0 && place + by < std::ssize(entries_));
        line->addWidget(button);
    }
    if (!context_.preferences.get(setting::locked)) {
        line->addWidget(makeIconButton(icons::dustbin, tr("Take out of the pack"),
                                       [this, entry = entries_[place]] { takeOut(entry); }));
    }
    row->body()->addLayout(line);
    return row;
}

void PackPage::arrange(const std::vector<storage::PackEntry>& entries) {
    earlier_.push_back(entries_);
    keep(context_.store.packs.arrange(pack_.id, entries));
    showBoards();
}

void PackPage::takeOut(const storage::PackEntry& entry) {
    context_.stage.confirm(tr("Take “%1” out of the pack?").arg(entry.title),
                           tr("Take out of the pack"), [this, entry] {
                               std::vector<storage::PackEntry> rest = entries_;
                               std::erase_if(rest, [&](const storage::PackEntry& other) {
                                   return other.row == entry.row;
                               });
                               arrange(rest);
                           });
}

void PackPage::move(qint64 row, int by) {
    std::vector<storage::PackEntry> moved = entries_;
    const auto place =
        static_cast<int>(std::ranges::find(moved, row, &storage::PackEntry::row) - moved.begin());
    std::swap(moved.at(place), moved.at(place + by));
    arrange(moved);
    // The focus goes with the board, so that it can be moved again.
    if (const QWidget* shown = rows_->turnTo(place + by)) {
        for (const int way : {-by, by}) {
            if (auto* button =
                    shown->findChild<QPushButton*>(QString("move.%1.%2").arg(place + by).arg(way));
                button->isEnabled()) {
                focusOn(button);
            }
        }
    }
    emit context_.events.announced(tr("Now number %1").arg(place + by + 1));
}

void PackPage::sortByGrade() {
    std::vector<std::pair<storage::PackEntry, catalog::Board>> boards;
    boards.reserve(entries_.size());
    for (const storage::PackEntry& entry : entries_) {
        boards.emplace_back(entry,
                            context_.store.packs.puzzle(entry).value_or(catalog::Puzzle()).board);
    }
    const auto sort = [boards](const TaskControl& control) {
        // Boards without a grade come last. Within a grade, the smaller is the easier.
        std::multimap<std::tuple<bool, std::optional<catalog::Grade>, int>, storage::PackEntry>
            graded;
        for (const auto& [entry, board] : boards) {
            const auto grade = catalog::gradeOf(board, {control.stop});
            graded.emplace(std::tuple(!grade, grade, catalog::sizeOf(board).area()), entry);
        }
        std::vector<storage::PackEntry> sorted;
        std::ranges::transform(graded, std::back_inserter(sorted),
                               [](const auto& pair) { return pair.second; });
        return sorted;
    };
    (new LongTask(context_, tr("Sort by grade")))
        ->run(sort, [page = QPointer(this)](const std::vector<storage::PackEntry>& sorted) {
            if (page) {
                page->arrange(sorted);
                page->context_.stage.notify(tr("Sorted from easy to hard."));
            }
        });
}

void PackPage::undo() {
    keep(context_.store.packs.arrange(pack_.id, earlier_.back()));
    earlier_.pop_back();
    showBoards();
}

void PackPage::askForBoards() {
    auto* picker = new BoardPicker(context_, pack_.id);
    connect(picker, &BoardPicker::packChanged, this, [this] {
        earlier_.push_back(entries_);
        showBoards();
    });
    context_.stage.ask(picker);
}

void PackPage::send() {
    for (const Shelf& shelf : Shelf::all(context_.store)) {
        if (shelf.pack().id == pack_.id) {
            context_.stage.ask(new PackSheet(context_, shelf));
        }
    }
}

void PackPage::keep(bool written) {
    if (!written) {
        context_.stage.notify(tr("The change could not be saved."));
    }
}

void makeNewPack(Context& context) {
    context.stage.goHome([&context] {
        if (const auto pack = createPack(context)) {
            showInLibrary(context, pack->id);
            context.stage.open(new PackPage(context, *pack));
        }
    });
}

void askForPack(Context& context, const storage::LibraryBoard& board) {
    auto* prompt = new Prompt(PackPage::tr("Add to a pack"));
    prompt->setObjectName("whichPack");
    for (const storage::StoredPack& pack : context.store.packs.all()) {
        const QString title = pack.title.isEmpty() ? Shelf::tr("Untitled pack") : pack.title;
        if (pack.own) {
            prompt->body()->addWidget(styled(
                makeButton(
                    title,
                    [=, &context] {
                        emit prompt->closeRequested();
                        context.stage.notify(context.store.packs.add(pack.id, board)
                                                 ? PackPage::tr("It is in “%1”.").arg(title)
                                                 : PackPage::tr("The change could not be saved."));
                    },
                    icons::shelves),
                "entry"));
        }
    }
    prompt->addAnswer(PackPage::tr("New pack"), [&context, board] {
        if (const auto pack = createPack(context);
            pack && context.store.packs.add(pack->id, board)) {
            context.stage.open(new PackPage(context, *pack));
        }
    });
    prompt->addCancel();
    context.stage.ask(prompt);
}

} // namespace flagday::ui
