#include "ui/preview/preview_dock.h"

#include "ui/art/icons.h"
#include "ui/kit/setting_rows.h"
#include "ui/preview/commands.h"
#include "ui/preview/tv_view.h"

#include <QCloseEvent>

namespace flagday::ui {
namespace {

/// The page keeps this much of the window. If that leaves too little, the dock goes away.
constexpr int narrowestPage = 620;
constexpr int narrowestDock = 230;

} // namespace

PreviewDock::PreviewDock(Context& context, LiveScreen& live) : context_(context), live_(live) {
    setObjectName("previewDock");
    hide();
    setAllowedAreas(Qt::LeftDockWidgetArea | Qt::RightDockWidgetArea);
    // Afloat, it must not take the focus from the window, which would pause the game.
    setAttribute(Qt::WA_ShowWithoutActivating);
    context.stage.window()->installEventFilter(this);
    connect(this, &QDockWidget::topLevelChanged, this, &PreviewDock::fit);
}

void PreviewDock::setWanted(bool wanted) {
    wanted_ = wanted;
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
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    tv->setSizePolicy(policy);
    if (live_.screen() != nullptr) {
        tv->setFrame(live_.screen()->frame());
    }
    connect(&live_, &LiveScreen::drawn, tv, &TvView::setFrame);

    auto* card = new Card;
    card->body()->setSpacing(0);
    card->body()->setContentsMargins(ems(.5), ems(.5), ems(.5), ems(.5));
    card->body()->addWidget(makeCommandButton(command::playOnTv, icons::play));
    card->body()->addWidget(makeCommandButton(command::inspect, icons::zoomIn));
    card->body()->addWidget(makeCommandButton(command::saveTvPicture, icons::file));

    auto* contents = new QWidget;
    auto* column = new QVBoxLayout(contents);
    column->setContentsMargins(ems(.3), 0, ems(.5), ems(.5));
    column->setSpacing(ems(.8));
    column->addStretch();
    column->addWidget(tv);
    column->addWidget(card, 0, Qt::AlignHCenter);
    column->addStretch();
    return contents;
}

QPushButton* PreviewDock::makeCommandButton(const char* id, Sprite icon) {
    const QAction* action = context_.commands.find(id)->action;
    QPushButton* button = makeButton(
        plainText(action->text()),
        [this, id] { context_.stage.dispatch(Command{id}, Device::Mouse); }, icon);
    button->setObjectName(id);
    button->setToolTip(action->toolTip());
    button->setEnabled(action->isEnabled());
    connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    button->setFocusPolicy(Qt::NoFocus);
    return styled(button, "flat");
}

void PreviewDock::fit() {
    const int room =
        isFloating() ? QWIDGETSIZE_MAX : context_.stage.window()->width() - narrowestPage;
    const bool shown = wanted_ && room >= narrowestDock;
    if (shown && widget() == nullptr) {
        setWindowTitle(tr("Atari preview"));
        setWidget(makeContents());
    }
    setMaximumWidth(std::max(room, narrowestDock));
    if (shown == isHidden()) {
        setVisible(shown);
        emit shownChanged();
    }
}

} // namespace flagday::ui
