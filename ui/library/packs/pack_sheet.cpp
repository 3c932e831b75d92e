#include "ui/library/packs/pack_sheet.h"

#include "ui/art/icons.h"
#include "ui/art/library_icons.h"
#include "ui/art/share_icons.h"
#include "ui/kit/controls/widgets.h"
#include "ui/kit/players.h"
#include "ui/library/library_page.h"
#include "ui/library/packs/disk_prompt.h"
#include "ui/library/packs/pack_export.h"
#include "ui/library/packs/pack_giving.h"
#include "ui/library/packs/paper_prompt.h"
#include "ui/library/packs/results_page.h"
#include "ui/library/packs/sweeper_paper.h"
#include "ui/library/transfer.h"
#include "ui/web/web_page.h"

namespace flagday::ui {
namespace {

void deletePack(Context& context, const Shelf& shelf) {
    context.stage.confirm(PackSheet::tr("Delete “%1”?").arg(shelf.title()), PackSheet::tr("Delete"),
                          [&context, shelf] {
                              const bool done = context.store.packs.remove(shelf.pack().id);
                              showInLibrary(context, std::nullopt);
                              context.stage.notify(
                                  done ? PackSheet::tr("Deleted “%1”.").arg(shelf.title())
                                       : PackSheet::tr("The change could not be saved."));
                          });
}

} // namespace

PackSheet::PackSheet(Context& context, const Shelf& shelf) : Prompt(shelf.title(), {}, 40) {
    setObjectName("packSheet");
    styled(addAnswer(tr("Close")), "");
    QHBoxLayout* columns = makeGrid(16);
    body()->addLayout(columns);
    Card* card = nullptr;
    const auto begin = [&](const QString& name) {
        card = styled(new Card(name), "well");
        card->body()->addWidget(makeParagraph(name, TextStyle::Strong));
        card->body()->addStretch();
        columns->addWidget(card);
    };
    const auto add = [&](const QString& text, Sprite icon, void (*action)(Context&, const Shelf&),
                         bool possible) {
        QPushButton* button = makeButton(
            text,
            [this, &context, shelf, action] {
                emit closeRequested();
                action(context, shelf);
            },
            icon);
        button->setEnabled(possible);
        card->body()->insertWidget(card->body()->count() - 1, styled(button, "entry"));
        return button;
    };
    const bool filled = shelf.count() > 0;
    const bool played = std::ssize(shelf.unsolved()) < shelf.count();
    begin(tr("The pack"));
    QPushButton* page = webpage::isAvailable() ? add(tr("Web page, for any browser"), icons::globe,
                                                     saveWebPage, filled)
                                               : nullptr;
    QPushButton* file = add(tr("File, for Flag Day"), icons::file, exportShelf, filled);
    focusOn(page != nullptr ? page : file);
    add(tr("Copy all the codes"), icons::twoSheets, copyCodes, filled);
    // A pack that ships cannot be mended, so there is no use in saying what it lacks.
    if (shelf.pack().id != 0 ||
        std::ranges::any_of(shelf.boards(0, shelf.count()), suitsPaper, &ShelfBoard::puzzle)) {
        add(tr("On paper"), icons::photograph, askForPaper, filled);
    }
    add(tr("Put it on an Atari disk"), icons::television, askForAtariDiskWith, filled);
    if (shelf.pack().id != 0) {
        if (!shelf.pack().own) {
            add(tr("Copy to My boards"), icons::bookmark, copyToOwnBoards, filled);
        }
        if (!context.preferences.get(setting::locked)) {
            if (!context.players.others().empty()) {
                add(tr("Add it for every player"), icons::plus, giveToEveryPlayer, filled);
            }
            add(tr("Delete the pack"), icons::dustbin, deletePack, true);
        }
    }
    begin(tr("Results"));
    add(tr("Copy my result"), icons::twoSheets, copyPackResult, played);
    add(tr("Save my results, to send back"), icons::intoTray, saveResults, filled);
    add(tr("Markbook"), icons::trophy, openMarkbook, filled);
}

} // namespace flagday::ui
