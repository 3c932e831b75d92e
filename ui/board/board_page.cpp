#include "ui/board/board_page.h"

#include "ui/wording/games.h"

namespace flagday::ui {

BoardPage::BoardPage(const char* name, Context& context)
    : Page(name), context_(context), header_(new HeaderBar), panel_(new BoardPanel(context, *this)),
      middle_(new QGridLayout), footer_(new QVBoxLayout), caption_(new ElidedLabel) {
    styled(caption_, "quiet")->setAlignment(Qt::AlignCenter);
    middle_->addWidget(panel_, 0, 0);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(ems(.7), ems(.35), ems(.7), ems(.5));
    column->setSpacing(ems(.4));
    column->addWidget(caption_);
    column->addWidget(header_);
    column->addLayout(middle_, 1);
    column->addLayout(footer_);
}

void BoardPage::showPicture(Picture picture) {
    header_->setHeader(picture.game, picture.header, context_.preferences.look());
    panel_->setPicture(std::move(picture));
}

void BoardPage::setCaption(const catalog::Puzzle& puzzle, const Terms& terms, bool assisted) {
    const catalog::Board& board = puzzle.board;
    const GameId game = catalog::gameOf(board);
    const QString title = QString::fromStdString(puzzle.title);
    const QString author = QString::fromStdString(puzzle.author);
    const bool namesVariant = terms.origin == Origin::Dealt || terms.rules == RuleSet::Atari;
    setWindowTitle(title.isEmpty() ? wording::wordsOf(game).name() : title);
    caption_->setFullText(wording::joined(
        {windowTitle(), author.isEmpty() ? QString() : tr("by %1").arg(author),
         wording::shapeName(board),
         namesVariant ? wording::wordsOf(game).variantName({terms.deal, terms.rules}) : QString(),
         terms.origin == Origin::TestPlay ? tr("Test play") : QString(),
         assisted ? tr("Assisted") : QString()}));
}

} // namespace flagday::ui
