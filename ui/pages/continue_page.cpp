#include "ui/pages/continue_page.h"

#include "ui/art/icons.h"
#include "ui/pages/table_picker.h"
#include "ui/wording/games.h"

namespace flagday::ui {
namespace {

constexpr int roundsOnPage = 6;
constexpr int mostRoundsListed = 6000;

} // namespace

ContinuePage::ContinuePage(Context& context)
    : Page("continue"), context_(context), list_(new QVBoxLayout), pager_(new Pager(roundsOnPage)) {
    QVBoxLayout* body = layOutTitled(tr("Continue"));
    addBesideTitle(pager_);
    body->addLayout(list_);
    body->addStretch();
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
        list_->addWidget(makeParagraph(tr("No game is unfinished."), TextStyle::Quiet));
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
    const QString details =
        wording::joined({wording::wordsOf(round.game).name(),
                         tr("%1 on the clock").arg(wording::clockTime(round.elapsed)),
                         QLocale().toString(round.savedAt, QLocale::ShortFormat)});
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(new ElidedLabel(name));
    words->addWidget(styled(new ElidedLabel(details), "quiet"));
    QPushButton* button = makeButton(
        tr("Continue"), [this, id = round.id] { context_.navigator.continueRound(id); },
        icons::play);
    button->setAccessibleName(tr("Continue %1").arg(name));
    QHBoxLayout* row = makeRow({styled(button, "primary")});
    row->insertLayout(0, words, 1);
    auto* card = new Card;
    card->body()->addLayout(row);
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
