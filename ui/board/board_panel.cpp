#include "ui/board/board_panel.h"

#include "ui/art/icons.h"
#include "ui/art/share_icons.h"

#include <QHideEvent>
#include <QMouseEvent>

namespace flagday::ui {

namespace {

/// A wave darkens every square for a moment, so it keeps within the flash limit too.
constexpr Millis waveInterval{400};

} // namespace

void addBoardCommands(CommandTable& commands) {
    commands.addRepeating({zoomInCommand, QT_TRANSLATE_NOOP("Commands", "Zoom &in"), Menu::View, 10,
                           "Ctrl++; Ctrl+=", icons::zoomIn});
    commands.addRepeating({zoomOutCommand, QT_TRANSLATE_NOOP("Commands", "Zoom &out"), Menu::View,
                           10, "Ctrl+-", icons::zoomOut});
    commands.add({zoomFitCommand, QT_TRANSLATE_NOOP("Commands", "Fit to &window"), Menu::View, 10,
                  "Ctrl+0", icons::fit});
    commands.add({.id = noteCommand,
                  .text = QT_TRANSLATE_NOOP("Commands", "Read the note"),
                  .menu = Menu::View,
                  .section = 10});
}

BoardPanel::BoardPanel(Context& context, Page& page) : context_(context), view_(new BoardView) {
    (new QGridLayout(this))->addWidget(view_, 0, 0);
    layout()->setContentsMargins({});
    setFocusProxy(view_);
    page.setBoardPanel(this);

    const auto followLook = [this] {
        const Preferences& preferences = context_.preferences;
        view_->setLook(preferences.look());
        view_->setLeastSide(preferences.dwelling() ? preferences.leastDwellCell() : 0);
    };
    followLook();
    connect(&context_.preferences, &Preferences::changed, this, followLook);
    connect(view_, &BoardView::acted, this,
            [this](const Action& action) { context_.stage.dispatch(action, Device::Mouse); });
    connect(view_, &BoardView::moused, this, [this](const QMouseEvent& event) {
        const QRectF first = view_->rectOf({});
        const QPointF place =
            (event.position() - first.topLeft()) * FinePlace::perCell / first.width();
        emit pointed({qFloor(place.x()), qFloor(place.y())});
    });
    connect(view_, &BoardView::moused, this, &BoardPanel::takeMouse);
    connect(view_, &BoardView::cellsMoved, this, &BoardPanel::cellsMoved);

    const auto zoomable = [this] { return alternateView_.widget.isNull(); };
    page.offer(zoomInCommand, {[this] { view_->zoom(1); }, zoomable});
    page.offer(zoomOutCommand, {[this] { view_->zoom(-1); }, zoomable});
    page.offer(zoomFitCommand, {[this] { view_->zoomToFit(); }, zoomable});
}

void BoardPanel::setPicture(Picture picture) {
    const Grid<Tile>& painted = view_->item().paintedTiles();
    const auto later =
        isVisible() ? limiter_.holdUntil(painted, picture, context_.time.now()) : std::nullopt;
    later ? waitEnds_.setFor(*later) : waitEnds_.cancel();
    before_ = this->picture();
    view_->setPicture(std::move(picture), later ? std::optional(painted) : std::nullopt);
    if (isVisible()) {
        tellPicture();
    }
}

void BoardPanel::showMove(Move move, bool hiddenFlip) {
    const Millis now = context_.time.now();
    const auto motion = context_.preferences.get(setting::reduceMotion)
                            ? std::nullopt
                            : Motion::of(move, before_, picture(), hiddenFlip, now);
    if (!motion || (waitEnds_.isSet() && !motion->movesPlayer())) {
        return;
    }
    if (motion->kind() == Motion::Kind::Wave) {
        if (now < nextWave_) {
            return;
        }
        nextWave_ = now + waveInterval;
    }
    view_->item().addMotion(*motion);
    advanceMotions();
}

void BoardPanel::setAlternateView(AlternateView view) {
    alternateView_ = std::move(view);
    static_cast<QGridLayout*>(layout())->addWidget(alternateView_.widget, 0, 0);
    alternateView_.widget->show();
}

QRectF BoardPanel::rectOf(Cell cell) const {
    return alternateView_.widget ? alternateView_.rectOf(cell) : view_->rectOf(cell);
}

void BoardPanel::reveal(Cell cell) {
    alternateView_.widget ? alternateView_.reveal(cell) : view_->reveal(cell);
}

void BoardPanel::showEvent(QShowEvent* /*event*/) {
    tellPicture();
}

void BoardPanel::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) {
        emit context_.events.pictured(nullptr);
    }
}

void BoardPanel::tellPicture() {
    Picture painted = picture();
    painted.tiles = view_->item().paintedTiles();
    emit context_.events.pictured(&painted);
}

void BoardPanel::advanceMotions() {
    if (view_->item().advanceMotions(context_.time.now())) {
        nextFrame_.setIn(frameTime);
    }
}

QPushButton* makeShareButton(Stage& stage) {
    return makeIconButton(icons::share, BoardPanel::tr("Share"),
                          [&stage] { stage.run(command::share); });
}

} // namespace flagday::ui
