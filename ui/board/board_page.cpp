#include "ui/board/board_page.h"

#include "core/catalog/drafts.h"
#include "ui/art/icons.h"
#include "ui/games/game_view.h"
#include "ui/kit/controls/widgets.h"
#include "ui/wording/game_words.h"
#include "ui/wording/games.h"

#include <QGridLayout>
#include <QScrollArea>

namespace flagday::ui {
namespace {

/// A narrower page gives its words and its buttons more height.
constexpr double widePageInEms = 50;
/// A lower page puts them beside the board.
constexpr double lowPageInEms = 33;
/// A smaller tile gives an overview of a huge board, and is no size to play the next one at.
constexpr int smallestRememberedSide = 14;
constexpr int boardOnlyMargin = 4;

QByteArray cellSizeKey(GameId game) {
    return QByteArray(catalog::infoOf(game).key) + "/cellSize";
}

QWidget* widgetOf(QLayout* layout) {
    auto* widget = new QWidget;
    layout->setContentsMargins({});
    widget->setLayout(layout);
    return widget;
}

} // namespace

BoardPage::BoardPage(const char* name, Context& context, const catalog::Puzzle& puzzle,
                     RuleSet rules)
    : Page(name), context_(context), game_(catalog::gameOf(puzzle.board)),
      race_(viewOf(game_).isRace(rules)), hiddenFlip_(!catalog::draftOf(puzzle).onlyShownFlip),
      unspokenNote_(QString::fromStdString(puzzle.note)), header_(new HeaderBar),
      panel_(new BoardPanel(context, *this)), middle_(new QGridLayout),
      title_(styled(new ElidedLabel, "heading")), subtitle_(styled(new ElidedLabel, "quiet")),
      count_(makeLabel({}, TextStyle::Title)), countWords_(styled(new ElidedLabel, "quiet")),
      board_(widgetOf(middle_)), words_(makeColumn({}, .4)), footer_(widgetOf(makeColumn({}, 0))),
      grid_(new QGridLayout(this)) {
    middle_->addWidget(panel_, 0, 0);
    wordsArea_ = scrolling(widgetOf(words_));
    wordsArea_->setObjectName("words");
    top_ = makeTop();
    panel_->view().setAccessibleDescription(unspokenNote_);
    panel_->view().setZoom(rememberedZoom());
    connect(&panel_->view(), &BoardView::zoomed, this, &BoardPage::rememberZoom);
    if (const QString note = unspokenNote_; !note.isEmpty()) {
        offer(noteCommand, {[this, note] { context_.stage.tell(tr("Note"), note); }});
    }
    arrange();
}

/// Equal columns at the sides keep the title, or the smiley, over the middle of the board.
QWidget* BoardPage::makeTop() {
    QPushButton* back = styled(makeButton(
                                   tr("Back"), [this] { emit closeRequested(); }, icons::left),
                               "link");
    back->setObjectName("back");
    count_->setObjectName("counter");
    title_->setAlignment(Qt::AlignCenter);
    subtitle_->setAlignment(race_ ? Qt::AlignRight | Qt::AlignVCenter : Qt::AlignCenter);
    count_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    countWords_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QWidget* names = widgetOf(makeColumn({title_, subtitle_}, 0));
    QWidget* counter = widgetOf(makeColumn({count_, countWords_}, 0));
    QWidget* left = widgetOf(makeRow({back, nullptr}));
    left->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    counter->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout;
    row->addWidget(left, 1);
    row->addWidget(header_);
    row->addWidget(names, race_ ? 1 : 2);
    row->addWidget(counter, 1);
    trimmings_ = {left, names};
    if (race_) {
        subtitle_->allowTwoLines();
        title_->hide();
        counter->hide();
    } else {
        trimmings_ << counter;
    }
    return widgetOf(row);
}

void BoardPage::setBoardOnlyTile(int side) {
    if (std::exchange(boardOnlyTile_, side) != side) {
        panel_->view().setZoom(side > 0 ? Zoom{1. * side} : rememberedZoom());
        arrange();
    }
}

QSize BoardPage::boardOnlySize() const {
    const Size cells = panel_->picture().tiles.size();
    // The view keeps two pixels spare.
    const QSize board = QSize(cells.width, cells.height) * boardOnlyTile_ + QSize(2, 2);
    const QSize header = header_->sizeHint();
    return QSize(std::max(board.width(), header.width()),
                 board.height() + header.height() + boardOnlyMargin) +
           QSize(2, 2) * boardOnlyMargin;
}

void BoardPage::setTall(bool tall) {
    if (std::exchange(tall_, tall) != tall) {
        arrange();
    }
}

void BoardPage::addBelowButtons(QWidget* control) {
    words_->insertWidget(words_->indexOf(tray_) + 1, control);
}

void BoardPage::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void BoardPage::showEvent(QShowEvent* /*event*/) {
    // It is queued, so that the page's own name is said first.
    QMetaObject::invokeMethod(
        this, [this] { emit context_.events.announced(std::exchange(unspokenNote_, {})); },
        Qt::QueuedConnection);
}

void BoardPage::showTray(Tray* tray) {
    if (tray_) {
        tray_->hide();
        tray_->message()->hide();
    }
    tray_ = tray;
    words_->addWidget(tray->message(), 1);
    arrange();
    tray->show();
    tray->message()->show();
}

Zoom BoardPage::rememberedZoom() const {
    const QByteArray key = cellSizeKey(game_);
    const int side =
        context_.preferences.get(NumberSetting{key, 0, smallestRememberedSide, Zoom::largestSide});
    return {1. * side, side > 0 && context_.preferences.value(key + "Scrolls").toBool()};
}

void BoardPage::rememberZoom(Zoom zoom) {
    if (zoom.side >= smallestRememberedSide && !isBoardOnly()) {
        context_.preferences.setValue(cellSizeKey(game_), qRound(zoom.side));
        context_.preferences.setValue(cellSizeKey(game_) + "Scrolls", zoom.scrolls);
    }
}

void BoardPage::arrange() {
    const bool low = height() < ems(lowPageInEms) && width() > height();
    const bool beside = (low || tall_) && !isBoardOnly();
    const bool roomy = width() >= ems(widePageInEms);
    for (QWidget* part : {footer_, static_cast<QWidget*>(wordsArea_), board_, top_}) {
        grid_->removeWidget(part);
    }
    // A scan takes the controls in the order in which they are added, and wants Back last.
    grid_->addWidget(footer_, 3, 0);
    grid_->addWidget(wordsArea_, beside ? 2 : 1, beside ? 1 : 0);
    grid_->addWidget(board_, 2, 0);
    grid_->addWidget(top_, 0, 0, 1, beside ? 2 : 1);
    grid_->setRowStretch(2, 1);
    grid_->setColumnStretch(0, 1);
    grid_->setSpacing(isBoardOnly() ? boardOnlyMargin : ems(.3));
    grid_->setContentsMargins(isBoardOnly() ? QMargins(1, 1, 1, 1) * boardOnlyMargin
                                            : QMargins(ems(.6), ems(.4), ems(.6), ems(.6)));

    const QSize words = beside ? QSize(std::clamp(width() / (tall_ ? 5 : 3), ems(12), ems(17)), 0)
                               : QSize(0, ems(roomy ? 5.2 : 6.4));
    wordsArea_->setMaximumSize(beside ? words.width() : QWIDGETSIZE_MAX,
                               beside ? QWIDGETSIZE_MAX : words.height());
    wordsArea_->setMinimumSize(words);
    wordsArea_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    footer_->setFixedHeight(ems(roomy ? 2.7 : 5.7));
    if (QBoxLayout* holder = beside ? words_ : static_cast<QBoxLayout*>(footer_->layout());
        tray_ && holder->indexOf(tray_) < 0) {
        const bool shown = !tray_->isHidden();
        holder->insertWidget(0, tray_);
        tray_->setVisible(shown);
    }

    wordsArea_->setHidden(isBoardOnly());
    footer_->setHidden(isBoardOnly() || beside);
    header_->setVisible(race_ || isBoardOnly());
    for (QWidget* part : std::as_const(trimmings_)) {
        part->setHidden(isBoardOnly());
    }
}

void BoardPage::showPicture(Picture picture) {
    header_->setPicture(picture, context_.preferences.look());
    panel_->setPicture(std::move(picture));
    showCounter();
}

void BoardPage::setPar(std::optional<int> par) {
    par_ = par;
    showCounter();
}

void BoardPage::showCounter() {
    if (!race_) {
        const Figure counter = viewOf(game_).puzzleCounter(panel_->picture(), par_, clockShown_);
        count_->setText(counter.value);
        countWords_->setFullText(counter.name);
    }
}

void BoardPage::setCaption(const catalog::Puzzle& puzzle, const RoundSettings& settings,
                           bool assisted) {
    const QString title = QString::fromStdString(puzzle.title);
    const QString author = QString::fromStdString(puzzle.author);
    const bool dealt = settings.origin == Origin::Dealt;
    setWindowTitle(title.isEmpty() ? wording::wordsOf(game_).name() : title);
    title_->setFullText(windowTitle());
    // A puzzle tells what help has cost at its end.
    subtitle_->setFullText(wording::joined(
        {race_ ? title : QString(), author.isEmpty() ? QString() : tr("by %1").arg(author),
         (race_ && !dealt) || !author.isEmpty() ? QString() : wording::shapeName(puzzle.board),
         (dealt && !race_) || settings.rules == RuleSet::Atari ||
                 catalog::gradeOfDeal(settings.deal)
             ? wording::wordsOf(game_).variantName({settings.deal, settings.rules})
             : QString(),
         settings.origin == Origin::TestPlay ? tr("Test play") : QString(),
         assisted && settings.rules != RuleSet::Puzzle ? tr("Assisted") : QString()}));
}

} // namespace flagday::ui
