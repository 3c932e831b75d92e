#include "ui/library/board_sheet.h"

#include "ui/art/editor_icons.h"
#include "ui/art/icons.h"
#include "ui/art/library_icons.h"
#include "ui/art/share_icons.h"
#include "ui/kit/command_ids.h"
#include "ui/library/pack_page.h"
#include "ui/wording/games.h"

#include <QFileInfo>

namespace flagday::ui {

BoardSheet::BoardSheet(Context& context, const BoardTile& tile)
    : Prompt(tile.board().kind == ShelfKind::Daily
                 ? QString::fromStdString(tile.board().puzzle.title)
                 : tile.board().name,
             {}, 38),
      context_(context), board_(tile.board()), facts_(new QVBoxLayout), deeds_(new QVBoxLayout) {
    setObjectName("boardSheet");
    deeds_->setSpacing(ems(.35));
    QHBoxLayout* row = makeRow({});
    row->setSpacing(ems(1));
    row->addLayout(facts_, 2);
    row->addLayout(deeds_, 1);
    body()->addLayout(row);
    styled(addAnswer(tr("Close")), "");
    addFacts(tile.standing());
    board_.draft ? addDraftDeeds() : addDeeds();
    deeds_->addStretch();
}

void BoardSheet::addFacts(const QString& standing) {
    auto* cover = new PixelView({12, 11}, [this](QSize room) {
        return paintCover(board_, room, context_.preferences.look());
    });
    facts_->addWidget(cover, 1);
    const auto add = [this](const QString& text, TextStyle style) {
        if (!text.isEmpty()) {
            QLabel* line = makeParagraph(text, style);
            line->setAlignment(Qt::AlignCenter);
            facts_->addWidget(line);
        }
    };
    const auto& [layout, title, author, note] = board_.puzzle;
    add(wording::joined(
            {wording::wordsOf(board_.game()).name(),
             board_.draft ? wording::sizeName(board_.size()) : wording::shapeName(layout),
             author.empty() ? QString() : tr("by %1").arg(QString::fromStdString(author))}),
        TextStyle::Body);
    add(standing, TextStyle::Warning);
    if (board_.draft) {
        const storage::Home& home = board_.draft->home;
        add(!home ? tr("This work has not been saved yet.")
            : home.board
                ? tr("These are unsaved changes to one of your boards.")
                : tr("These are unsaved changes to %1.").arg(QFileInfo(home.file).fileName()),
            TextStyle::Quiet);
    } else if (board_.kind == ShelfKind::Daily) {
        add(tr("Everyone gets this board, and only your first try is scored."), TextStyle::Quiet);
    } else if (storage::rulingOn({board_.puzzle, {board_.origin()}}, {board_.familiarity.met})
                   .assisted) {
        add(tr("You have seen this layout or had a hint on it, so games on it count as assisted."),
            TextStyle::Quiet);
    } else {
        add(tr("Editing shows the layout, so later games on it count as assisted."),
            TextStyle::Quiet);
    }
}

void BoardSheet::addDeeds() {
    const bool own = board_.kind == ShelfKind::Own;
    QPushButton* play =
        addDeed(board_.unfinished ? tr("Continue") : tr("Play"), icons::play, [this] {
            context_.store.homes.note(board_.puzzle.board, {board_.id});
            context_.navigator.play(board_.puzzle, board_.origin());
        });
    focusOn(styled(play, "primary"));
    if (board_.secret()) {
        return;
    }
    addDeed(tr("Share"), icons::share, [this] { emit shareChosen(); });
    addDeed(tr("Try on Atari"), icons::joystick,
            [this] { context_.navigator.tryOnAtari(board_.puzzle); });
    addDeed(board_.id ? tr("Edit") : tr("Edit a copy"), editor_icons::pencil,
            [this] { context_.navigator.edit(board_.puzzle, {board_.id}); });
    if (own) {
        addDeed(tr("Add to a pack"), icons::shelves, [this] {
            askForPack(context_, {*board_.id, board_.puzzle});
        });
        addDeed(tr("Rename"), icons::letter, [this] { emit renameChosen(); });
        addDeed(tr("Duplicate"), icons::twoSheets, [this] { emit duplicateChosen(); });
        if (!context_.store.library.versionsOf(*board_.id).empty()) {
            addDeed(tr("Earlier versions"), icons::clock, [this] { emit versionsChosen(); });
        }
        addDeed(tr("Delete"), icons::dustbin, [this] { emit deleteChosen(); });
    }
}

void BoardSheet::addDraftDeeds() {
    focusOn(styled(addDeed(tr("Edit"), editor_icons::pencil,
                           [this] { context_.navigator.editDraft(board_.draft->id); }),
                   "primary"));
    addDeed(tr("Delete"), icons::dustbin, [this] { emit deleteChosen(); });
}

QPushButton* BoardSheet::addDeed(const QString& text, Sprite icon,
                                 const std::function<void()>& deed) {
    const auto closeFirst = [this, deed] {
        emit closeRequested();
        deed();
    };
    QPushButton* button = styled(makeButton(text, closeFirst, icon), "entry");
    deeds_->addWidget(button);
    return button;
}

} // namespace flagday::ui
