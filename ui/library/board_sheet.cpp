#include "ui/library/board_sheet.h"

#include "ui/art/editor_icons.h"
#include "ui/art/icons.h"
#include "ui/art/library_icons.h"
#include "ui/art/share_icons.h"
#include "ui/kit/commands/command_ids.h"
#include "ui/library/packs/pack_page.h"
#include "ui/wording/games.h"

#include <QFileInfo>

namespace flagday::ui {

BoardSheet::BoardSheet(Context& context, const BoardTile& tile)
    : Prompt(tile.board().name, {}, 38), context_(context), board_(tile.board()),
      facts_(new QVBoxLayout), actions_(new QVBoxLayout) {
    setObjectName("boardSheet");
    actions_->setSpacing(ems(.35));
    QHBoxLayout* row = makeRow({});
    row->setSpacing(ems(1));
    row->addLayout(facts_, 2);
    row->addLayout(actions_, 1);
    body()->addLayout(row);
    styled(addAnswer(tr("Close")), "");
    addFacts(tile.statusText());
    board_.draft ? addDraftButtons() : addActionButtons();
    actions_->addStretch();
}

void BoardSheet::addFacts(const QString& statusText) {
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
    add(statusText, TextStyle::Warning);
    if (board_.draft) {
        const storage::SaveTarget& target = board_.draft->target;
        add(!target ? tr("This work has not been saved yet.")
            : target.board
                ? tr("These are unsaved changes to one of your boards.")
                : tr("These are unsaved changes to %1.").arg(QFileInfo(target.file).fileName()),
            TextStyle::Quiet);
    } else if (catalog::rulesFor(layout, Origin::Designed) == RuleSet::Puzzle) {
        add(viewOf(board_.game()).starRules(), TextStyle::Quiet);
    } else if (storage::rulingOn({board_.puzzle, {Origin::Designed}}, {board_.boardHistory.met})
                   .assisted) {
        add(tr("You have seen this layout or had a hint on it, so games on it count as assisted."),
            TextStyle::Quiet);
    } else {
        add(tr("Editing shows the layout, so later games on it count as assisted."),
            TextStyle::Quiet);
    }
}

void BoardSheet::addActionButtons() {
    const bool own = board_.kind == ShelfKind::Own;
    QPushButton* play =
        addActionButton(board_.unfinished ? tr("Continue") : tr("Play"), icons::play, [this] {
            context_.store.saveTargets.note(board_.puzzle.board, {board_.id});
            context_.navigator.play(board_.puzzle, Origin::Designed);
        });
    focusOn(styled(play, "primary"));
    addActionButton(tr("Share"), icons::share, [this] { emit shareChosen(); });
    addActionButton(tr("Try on Atari"), icons::joystick,
                    [this] { context_.navigator.tryOnAtari(board_.puzzle); });
    addActionButton(board_.id ? tr("Edit") : tr("Edit a copy"), editor_icons::pencil,
                    [this] { context_.navigator.edit(board_.puzzle, {board_.id}); });
    if (own) {
        addActionButton(tr("Add to a pack"), icons::shelves, [this] {
            askForPack(context_, {*board_.id, board_.puzzle});
        });
        addActionButton(tr("Rename"), icons::letter, [this] { emit renameChosen(); });
        addActionButton(tr("Duplicate"), icons::twoSheets, [this] { emit duplicateChosen(); });
        if (!context_.store.library.versionsOf(*board_.id).empty()) {
            addActionButton(tr("Earlier versions"), icons::clock,
                            [this] { emit versionsChosen(); });
        }
        addDeleteButton();
    }
}

void BoardSheet::addDeleteButton() {
    if (!context_.preferences.get(setting::locked)) {
        addActionButton(tr("Delete"), icons::dustbin, [this] { emit deleteChosen(); });
    }
}

void BoardSheet::addDraftButtons() {
    focusOn(styled(addActionButton(tr("Edit"), editor_icons::pencil,
                                   [this] { context_.navigator.editDraft(board_.draft->id); }),
                   "primary"));
    addDeleteButton();
}

QPushButton* BoardSheet::addActionButton(const QString& text, Sprite icon,
                                         const std::function<void()>& action) {
    const auto closeFirst = [this, action] {
        emit closeRequested();
        action();
    };
    QPushButton* button = styled(makeButton(text, closeFirst, icon), "entry");
    actions_->addWidget(button);
    return button;
}

} // namespace flagday::ui
