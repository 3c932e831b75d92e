#include "ui/pages/continue_page.h"

#include "ui/art/icons.h"
#include "ui/art/tile_set.h"
#include "ui/kit/controls/pixel_view.h"
#include "ui/kit/stage/control_tree.h"
#include "ui/pages/scores/table_picker.h"
#include "ui/wording/games.h"

namespace flagday::ui {
namespace {

constexpr int mostRoundsListed = 6000;

} // namespace

ContinuePage::ContinuePage(Context& context) : Page("continue"), context_(context) {
    const auto makeEntries = [this](int first, int end) {
        std::vector<PagedList::Entry> entries;
        for (int index = first; index < end; ++index) {
            entries.push_back({rounds_[index].id.toString(), makeEntry(rounds_[index])});
        }
        return entries;
    };
    list_ =
        new PagedList({}, {3, 2},
                      {[this] { return static_cast<int>(rounds_.size()); }, makeEntries,
                       [] { return makeEmptyNote(tr("No game is unfinished."), icons::clock); }});
    list_->fitColumns(19);
    QVBoxLayout* body = layOutTitled(tr("Continue"));
    addBesideTitle(list_->pager());
    body->addWidget(list_, 1);
    body->addWidget(
        makeParagraph(tr("Every move is kept. A board stays covered while its clock is stopped."),
                      TextStyle::Quiet));
}

void ContinuePage::enter() {
    rounds_ = context_.store.rounds.list(mostRoundsListed);
    if (QWidget* entry = list_->turnTo(list_->first())) {
        focusOn(firstControl(entry));
    }
}

QWidget* ContinuePage::makeEntry(const storage::SavedRound& round) {
    const bool dealt = round.settings.origin == Origin::Dealt;
    const QString name = nameOfTable({round.game, round.size, round.mines, dealt ? "" : "designed",
                                      round.settings.rules, round.settings.deal},
                                     round.title);
    const QString details = wording::joined(
        {wording::wordsOf(round.game).name(), tr("%n action(s)", nullptr, round.moves),
         tr("%1 on the clock").arg(wording::clockTime(round.elapsed)),
         QLocale().toString(round.savedAt, QLocale::ShortFormat)});
    const Picture covered{round.game,
                          Grid<Tile>(round.size, catalog::infoOf(round.game).coverTile)};
    QPushButton* button = makeButton(
        tr("Continue"), [this, id = round.id] { context_.navigator.continueRound(id); },
        icons::play);
    button->setAccessibleName(tr("Continue %1").arg(name));
    auto* card = new Card;
    card->body()->addWidget(
        new PixelView({6, 3}, [covered, look = context_.preferences.look()](
                                  QSize room) { return paintThumbnail(covered, room, look); }),
        1);
    card->body()->addWidget(makeParagraph(name, TextStyle::Strong));
    card->body()->addWidget(makeParagraph(details, TextStyle::Quiet));
    card->body()->addWidget(styled(button, "primary"));
    return card;
}

void continueOrChoose(Context& context) {
    const std::vector<storage::SavedRound> rounds = context.store.rounds.list(2);
    if (rounds.size() == 1) {
        context.navigator.continueRound(rounds.front().id);
    } else {
        context.stage.open(new ContinuePage(context));
    }
}

} // namespace flagday::ui
