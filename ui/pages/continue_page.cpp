#include "ui/pages/continue_page.h"

#include "ui/art/icons.h"
#include "ui/art/tile_set.h"
#include "ui/kit/pixel_view.h"
#include "ui/pages/table_picker.h"
#include "ui/wording/games.h"

namespace flagday::ui {
namespace {

constexpr int roundsOnPage = 6;
constexpr int mostRoundsListed = 6000;

} // namespace

ContinuePage::ContinuePage(Context& context)
    : Page("continue"), context_(context), list_(makeGrid(19)), pager_(new Pager(roundsOnPage)) {
    QVBoxLayout* body = layOutTitled(tr("Continue"));
    addBesideTitle(pager_);
    body->addLayout(list_, 1);
    body->addWidget(
        makeParagraph(tr("Every move is kept. A board stays covered while its clock is stopped."),
                      TextStyle::Quiet));
    connect(pager_, &Stepper::changed, this, &ContinuePage::showRounds);
}

void ContinuePage::enter() {
    rounds_ = context_.store.rounds.list(mostRoundsListed);
    pager_->setCount(static_cast<int>(rounds_.size()));
    showRounds();
    if (!rounds_.empty()) {
        focusOn(list_->itemAt(0)->widget()->findChild<QPushButton*>());
    }
}

void ContinuePage::showRounds() {
    clearLayout(list_);
    if (rounds_.empty()) {
        list_->addWidget(makeEmptyNote(tr("No game is unfinished."), icons::clock));
    }
    for (int index = pager_->first(); index < pager_->end(); ++index) {
        QWidget* entry = makeEntry(rounds_[index]);
        list_->addWidget(entry);
        entry->show();
    }
}

QWidget* ContinuePage::makeEntry(const storage::SavedRound& round) {
    const bool dealt = round.terms.origin == Origin::Dealt;
    const QString name = nameOfTable({round.game, round.size, round.mines, dealt ? "" : "designed",
                                      round.terms.rules, round.terms.deal},
                                     round.title);
    const QString details = wording::joined(
        {wording::wordsOf(round.game).name(), tr("%n action(s)", nullptr, round.moves),
         tr("%1 on the clock").arg(wording::clockTime(round.elapsed)),
         QLocale().toString(round.savedAt, QLocale::ShortFormat)});
    const Picture veiled{round.game, Grid<Tile>(round.size, catalog::infoOf(round.game).veil)};
    QPushButton* button = makeButton(
        tr("Continue"), [this, id = round.id] { context_.navigator.continueRound(id); },
        icons::play);
    button->setAccessibleName(tr("Continue %1").arg(name));
    auto* card = new Card;
    card->body()->addWidget(new PixelView({6, 3},
                                          [veiled, look = context_.preferences.look()](QSize room) {
                                              return paintThumbnail(veiled, room, look);
                                          }),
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
