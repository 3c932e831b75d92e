#include "ui/preview/preview_dock.h"

#include "ui/art/icons.h"
#include "ui/art/share_icons.h"
#include "ui/board/board_panel.h"
#include "ui/kit/controls/setting_rows.h"
#include "ui/kit/platform.h"
#include "ui/preview/close_up.h"
#include "ui/preview/commands.h"
#include "ui/preview/tv_view.h"

#include <QCloseEvent>
#include <QMainWindow>

namespace flagday::ui {
namespace {

/// The page keeps this much of the window, whatever its board.
constexpr double narrowestPageInEms = 42;
constexpr int narrowestDock = 250;

} // namespace

PreviewDock::PreviewDock(Context& context, LiveScreen& live) : context_(context), live_(live) {
    setObjectName("previewDock");
    hide();
    setAllowedAreas(Qt::LeftDockWidgetArea | Qt::RightDockWidgetArea);
    // Afloat, it must not take the focus from the window, which would pause the game.
    setAttribute(Qt::WA_ShowWithoutActivating);
    // Wayland gives it the keyboard all the same, and no way back into the window.
    if (onWayland()) {
        setFeatures(DockWidgetClosable);
    }
    context.stage.window()->installEventFilter(this);
    connect(this, &QDockWidget::topLevelChanged, this, &PreviewDock::fit);
}

void PreviewDock::setWanted(bool wanted) {
    wanted_ = wanted;
    if (const auto* board = wanted ? context_.stage.page()->boardPanel() : nullptr) {
        connect(&board->view(), &BoardView::laidOut, this, &PreviewDock::fitSoon,
                Qt::UniqueConnection);
    }
    fit();
}

void PreviewDock::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        delete widget();
        fit();
    }
    QDockWidget::changeEvent(event);
}

void PreviewDock::closeEvent(QCloseEvent* /*event*/) {
    context_.preferences.set(setting::showPreview, false);
    context_.stage.refresh();
}

bool PreviewDock::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        fit();
    }
    return false;
}

QWidget* PreviewDock::makeContents() {
    auto* tv = new TvView(context_.preferences);
    QSizePolicy snug(QSizePolicy::Preferred, QSizePolicy::Preferred);
    snug.setHeightForWidth(true);
    tv->setSizePolicy(snug);
    if (live_.screen() != nullptr) {
        tv->setFrame(live_.screen()->frame());
    }
    connect(&live_, &LiveScreen::drawn, tv, &TvView::setFrame);

    auto* card = new Card;
    card->body()->setSpacing(0);
    card->body()->setContentsMargins(ems(.5), ems(.5), ems(.5), ems(.5));
    for (const auto& [id, icon] : {std::pair(command::playOnTv, icons::television),
                                   {command::inspect, icons::chip},
                                   {command::saveTvPicture, icons::photograph}}) {
        const QString text = plainText(context_.commands.find(id)->action->text());
        card->body()->addWidget(styled(makeCommandButton(context_, text, id, icon), "flat"));
    }
    SettingRows(context_.preferences, card->body())
        .toggle(plainText(context_.commands.find(command::pinPreview)->action->text()),
                setting::pinPreview);
    for (QPushButton* button : card->findChildren<QPushButton*>()) {
        button->setFocusPolicy(Qt::NoFocus);
    }

    auto* contents = new QWidget;
    auto* column = new QVBoxLayout(contents);
    column->setContentsMargins(ems(.3), 0, ems(.5), ems(.4));
    column->setSpacing(ems(.4));
    column->addWidget(tv);
    column->addWidget(new CloseUp(context_.preferences, live_), 1);
    column->addWidget(card);
    return contents;
}

int PreviewDock::room() const {
    if (isFloating()) {
        return QWIDGETSIZE_MAX;
    }
    const Page* page = context_.stage.page();
    const BoardView* board =
        page != nullptr && page->boardPanel() != nullptr ? &page->boardPanel()->view() : nullptr;
    const int window = context_.stage.window()->width() - ems(.5);
    if (context_.preferences.get(setting::pinPreview)) {
        return std::max(window - ems(narrowestPageInEms), narrowestDock);
    }
    const int forBoard = board != nullptr && board->isVisible()
                             ? page->width() - board->width() + board->wantedWidth()
                             : 0;
    return window - std::max(forBoard, ems(narrowestPageInEms));
}

/// Not in the middle of the layout that it may change.
void PreviewDock::fitSoon() {
    QMetaObject::invokeMethod(this, &PreviewDock::fit, Qt::QueuedConnection);
}

void PreviewDock::fit() {
    // A layout that was saved on another desktop may have it afloat.
    if (isFloating() && !features().testFlag(DockWidgetFloatable)) {
        setFloating(false);
    }
    const int room = this->room();
    const bool shown = wanted_ && room >= narrowestDock;
    if (shown && widget() == nullptr) {
        setWindowTitle(tr("Atari preview"));
        setWidget(makeContents());
    }
    const int widest = std::max(room, narrowestDock);
    const bool changed = shown == isHidden() || widest != maximumWidth();
    if (widget() != nullptr && width() > widest) {
        squeezedFrom_ = std::max(squeezedFrom_, width());
    }
    setMaximumWidth(widest);
    if (shown == isHidden()) {
        setVisible(shown);
        emit shownChanged();
        context_.stage.refresh();
    }
    if (shown && changed) {
        regainWidth();
    }
}

/// Qt would leave the dock as narrow as the widest board ever made it.
void PreviewDock::regainWidth() {
    if (squeezedFrom_ > 0 && !isFloating()) {
        qobject_cast<QMainWindow*>(parentWidget())
            ->resizeDocks({this}, {std::min(squeezedFrom_, maximumWidth())}, Qt::Horizontal);
    }
    if (squeezedFrom_ <= maximumWidth()) {
        squeezedFrom_ = 0;
    }
}

} // namespace flagday::ui
