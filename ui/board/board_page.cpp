#include "ui/board/board_page.h"

#include "core/catalog/drafts.h"
#include "ui/wording/games.h"

#include <QScrollArea>
#include <QStyle>

namespace flagday::ui {

namespace {

constexpr double wideFooterInEms = 58;
constexpr double noteAtSideInEms = 56;
/// A smaller tile gives an overview of a huge board, and is no size to play the next one at.
constexpr int smallestRememberedSide = 14;

} // namespace

BoardPage::BoardPage(const char* name, Context& context, const catalog::Puzzle& puzzle)
    : Page(name), context_(context), hiddenFlip_(!catalog::draftOf(puzzle).onlyShownFlip),
      header_(new HeaderBar), panel_(new BoardPanel(context, *this)), middle_(new QGridLayout),
      boardAndFooter_(makeColumn({}, .4)), footer_(styled(new Card, "tray")),
      trays_(makeColumn({}, .4)), caption_(new ElidedLabel),
      sideCaption_(makeParagraph({}, TextStyle::Quiet)) {
    styled(caption_, "quiet")->setAlignment(Qt::AlignCenter);
    middle_->addWidget(panel_, 0, 0);
    trays_->addWidget(sideNote_);
    trays_->addWidget(sideCaption_);
    sideNote_->hide();
    auto* trays = new QWidget;
    trays->setLayout(trays_);
    footer_->setObjectName("footer");
    footer_->body()->setContentsMargins(ems(.7), ems(.3), ems(.5), ems(.3));
    footer_->body()->addWidget(scrolling(trays));
    noteAndBoard_->setSpacing(ems(.4));
    noteAndBoard_->addLayout(middle_, 1);
    boardAndFooter_->addLayout(noteAndBoard_, 1);
    boardAndFooter_->addWidget(footer_);

    setLayout(makeColumn({caption_, header_}, .35));
    layout()->setContentsMargins(ems(.6), ems(.3), ems(.6), ems(.4));
    static_cast<QVBoxLayout*>(layout())->addLayout(boardAndFooter_, 1);
    rememberZoom(catalog::gameOf(puzzle.board));
    showNote(QString::fromStdString(puzzle.note));
    offer(noteCommand, {[this] { context_.stage.tell(tr("Note"), sideNote_->text()); },
                        [this] { return !sideNote_->text().isEmpty(); }});
}

void BoardPage::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void BoardPage::showEvent(QShowEvent* /*event*/) {
    // After the page's own name has been said.
    QMetaObject::invokeMethod(this, &BoardPage::speakNote, Qt::QueuedConnection);
}

void BoardPage::showNote(const QString& note) {
    if (note == sideNote_->text()) {
        return;
    }
    if (note_ == nullptr) {
        note_ = new NoteCard;
        noteAndBoard_->insertWidget(0, note_);
    }
    note_->setText(note);
    sideNote_->setText(note);
    panel_->view().setAccessibleDescription(note);
    noteSpoken_ = note.isEmpty();
    arrangeNote();
    speakNote();
}

void BoardPage::speakNote() {
    if (isVisible() && !std::exchange(noteSpoken_, true)) {
        emit context_.events.announced(note_->text());
    }
}

void BoardPage::arrangeNote() {
    if (note_ == nullptr) {
        return;
    }
    note_->setHidden(isCompact());
    sideNote_->setHidden(!isCompact());
    const bool atSide = width() >= ems(noteAtSideInEms);
    noteAndBoard_->setDirection(atSide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    const QSize fixed = atSide ? QSize(ems(15), 0) : QSize(0, ems(5));
    note_->setMaximumSize(atSide ? fixed.width() : QWIDGETSIZE_MAX,
                          atSide ? note_->fittingHeight(fixed.width()) : fixed.height());
    note_->setMinimumSize(fixed);
}

void BoardPage::showTray(Tray* tray, const char* look) {
    if (tray_) {
        tray_->hide();
        trays_->removeWidget(tray_);
    }
    tray_ = tray;
    trays_->insertWidget(0, tray, 1);
    arrange();
    tray->show();
    footer_->style()->polish(styled(footer_, look));
    footer_->update();
}

void BoardPage::rememberZoom(GameId game) {
    Preferences& preferences = context_.preferences;
    const QByteArray sideKey = QByteArray(catalog::infoOf(game).key) + "/cellSize";
    const QByteArray scrollsKey = sideKey + "Scrolls";
    const int side =
        preferences.get(NumberSetting{sideKey, 0, smallestRememberedSide, Zoom::largestSide});
    panel_->view().setZoom({1. * side, side > 0 && preferences.value(scrollsKey).toBool()});
    connect(&panel_->view(), &BoardView::zoomed, this, [=, &preferences](Zoom zoom) {
        if (zoom.side >= smallestRememberedSide) {
            preferences.setValue(sideKey, qRound(zoom.side));
            preferences.setValue(scrollsKey, zoom.scrolls);
        }
    });
}

void BoardPage::arrange() {
    const bool low = isCompact();
    const bool wide = !low && width() >= ems(wideFooterInEms);
    arrangeNote();
    caption_->setHidden(low);
    sideCaption_->setHidden(!low);
    boardAndFooter_->setDirection(low ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    const QSize fixed = low ? QSize(std::clamp(width() * 2 / 5, ems(12), ems(17)), 0)
                            : QSize(0, ems(wide ? 5.4 : 7.4));
    footer_->setMaximumSize(low ? fixed.width() : QWIDGETSIZE_MAX,
                            low ? QWIDGETSIZE_MAX : fixed.height());
    footer_->setMinimumSize(fixed);
    if (tray_) {
        tray_->setShape(low    ? Tray::Shape::Narrow
                        : wide ? Tray::Shape::Wide
                               : Tray::Shape::Stacked);
    }
}

void BoardPage::showPicture(Picture picture) {
    header_->setPicture(picture, context_.preferences.look());
    panel_->setPicture(std::move(picture));
}

void BoardPage::setCaption(const catalog::Puzzle& puzzle, const RoundSettings& settings,
                           bool assisted) {
    const catalog::Board& board = puzzle.board;
    const GameId game = catalog::gameOf(board);
    const QString title = QString::fromStdString(puzzle.title);
    const QString author = QString::fromStdString(puzzle.author);
    const bool namesVariant = settings.origin == Origin::Dealt || settings.rules == RuleSet::Atari;
    setWindowTitle(title.isEmpty() ? wording::wordsOf(game).name() : title);
    sideCaption_->setText(wording::joined(
        {windowTitle(), author.isEmpty() ? QString() : tr("by %1").arg(author),
         wording::shapeName(board),
         namesVariant ? wording::wordsOf(game).variantName({settings.deal, settings.rules})
                      : QString(),
         settings.origin == Origin::TestPlay ? tr("Test play") : QString(),
         assisted ? tr("Assisted") : QString()}));
    caption_->setFullText(sideCaption_->text());
}

} // namespace flagday::ui
