#include "ui/preview/preview_dock.h"

#include "ui/art/icons.h"
#include "ui/art/share_icons.h"
#include "ui/board/board_panel.h"
#include "ui/kit/controls/setting_rows.h"
#include "ui/preview/commands.h"
#include "ui/preview/tv_view.h"
#include "ui/preview/zooming_tv.h"

#include <QCloseEvent>
#include <QMainWindow>

namespace flagday::ui {
namespace {

/// The page keeps this much of the window, whatever its board.
constexpr double narrowestPageInEms = 42;
constexpr int narrowestDock = 210;

} // namespace

PreviewDock::PreviewDock(Context& context, LiveScreen& live) : context_(context), live_(live) {
    setObjectName("previewDock");
    hide();
    setFeatures(NoDockWidgetFeatures);
    auto* noTitle = new QWidget;
    noTitle->setLayout(makeColumn({}, 0));
    setTitleBarWidget(noTitle);
    context.stage.window()->installEventFilter(this);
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

void PreviewDock::resizeEvent(QResizeEvent* /*event*/) {
    // Only a drag of the edge resizes it while the window itself has the mouse.
    if (QGuiApplication::mouseButtons() == Qt::LeftButton &&
        window()->cursor().shape() == Qt::SplitHCursor) {
        context_.preferences.set(setting::tvShare,
                                 std::clamp(qRound(100. * width() / window()->width()),
                                            setting::tvShare.least, setting::tvShare.most));
    }
}

bool PreviewDock::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        fit();
    }
    return false;
}

QWidget* PreviewDock::makeContents() {
    auto* tv = new ZoomingTv(context_, live_);
    QSizePolicy snug(QSizePolicy::Preferred, QSizePolicy::Preferred);
    snug.setHeightForWidth(true);
    tv->setSizePolicy(snug);
    QHBoxLayout* buttons = makeRow({nullptr});
    for (const auto& [id, text] :
         {std::pair(command::playOnTv, tr("Play on it")), {command::inspect, tr("Look inside")}}) {
        QPushButton* button = styled(makeCommandButton(context_, text, id), "link");
        button->setFocusPolicy(Qt::NoFocus);
        buttons->addWidget(button);
    }
    buttons->addStretch();
    QVBoxLayout* column =
        makeColumn({nullptr, tv, makeCentred(tr("This board on an Atari"), TextStyle::Quiet)}, .2);
    column->addLayout(buttons);
    column->addStretch();
    column->setContentsMargins(0, 0, ems(.6), 0);
    auto* contents = new QWidget;
    contents->setLayout(column);
    return contents;
}

int PreviewDock::room() const {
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
    const int room = this->room();
    const bool shown = wanted_ && room >= narrowestDock;
    if (shown && widget() == nullptr) {
        setWindowTitle(tr("Television"));
        setWidget(makeContents());
    }
    const int widest = std::max(room, narrowestDock);
    setMaximumWidth(widest);
    if (shown == isHidden()) {
        setVisible(shown);
        emit shownChanged();
        context_.stage.refresh();
    }
    const int wanted =
        std::clamp(window()->width() * context_.preferences.get(setting::tvShare) / 100,
                   narrowestDock, widest);
    if (shown && width() != wanted && window()->cursor().shape() != Qt::SplitHCursor) {
        qobject_cast<QMainWindow*>(parentWidget())->resizeDocks({this}, {wanted}, Qt::Horizontal);
    }
}

} // namespace flagday::ui
