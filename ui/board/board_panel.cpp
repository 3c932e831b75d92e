#include "ui/board/board_panel.h"

#include "ui/art/icons.h"
#include "ui/art/share_icons.h"

#include <QHideEvent>

namespace flagday::ui {

void addBoardCommands(CommandTable& commands) {
    commands.addRepeating({zoomInCommand, QT_TRANSLATE_NOOP("Commands", "Zoom &in"), Menu::View, 10,
                           "Ctrl++; Ctrl+=", icons::zoomIn});
    commands.addRepeating({zoomOutCommand, QT_TRANSLATE_NOOP("Commands", "Zoom &out"), Menu::View,
                           10, "Ctrl+-", icons::zoomOut});
    commands.add({zoomFitCommand, QT_TRANSLATE_NOOP("Commands", "Fit to &window"), Menu::View, 10,
                  "Ctrl+0", icons::fit});
}

BoardPanel::BoardPanel(Context& context, Page& page) : context_(context), view_(new BoardView) {
    (new QGridLayout(this))->addWidget(view_, 0, 0);
    layout()->setContentsMargins({});
    setFocusProxy(view_);

    const auto followLook = [this] { view_->setLook(context_.preferences.look()); };
    followLook();
    connect(&context_.preferences, &Preferences::changed, this, followLook);
    connect(view_, &BoardView::acted, this,
            [this](const Action& action) { context_.stage.dispatch(action, Device::Mouse); });
    connect(view_, &BoardView::cellsMoved, this, &BoardPanel::cellsMoved);

    const auto zoomable = [this] { return standIn_.widget.isNull(); };
    page.offer(zoomInCommand, {[this] { view_->zoom(1); }, zoomable});
    page.offer(zoomOutCommand, {[this] { view_->zoom(-1); }, zoomable});
    page.offer(zoomFitCommand, {[this] { view_->zoomToFit(); }, zoomable});
}

void BoardPanel::setPicture(Picture picture) {
    const auto later = isVisible()
                           ? limiter_.holdUntil(view_->picture(), picture, context_.time.now())
                           : std::nullopt;
    if (later) {
        waiting_ = std::move(picture);
        waitEnds_.setFor(*later);
        return;
    }
    waiting_.reset();
    waitEnds_.cancel();
    view_->setPicture(std::move(picture));
    if (isVisible()) {
        emit context_.events.pictured(&view_->picture());
    }
}

void BoardPanel::setStandIn(StandIn standIn) {
    standIn_ = std::move(standIn);
    static_cast<QGridLayout*>(layout())->addWidget(standIn_.widget, 0, 0);
    standIn_.widget->show();
}

QRectF BoardPanel::rectOf(Cell cell) const {
    return standIn_.widget ? standIn_.rectOf(cell) : view_->rectOf(cell);
}

void BoardPanel::reveal(Cell cell) {
    standIn_.widget ? standIn_.reveal(cell) : view_->reveal(cell);
}

void BoardPanel::showEvent(QShowEvent* /*event*/) {
    emit context_.events.pictured(&view_->picture());
}

void BoardPanel::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) {
        emit context_.events.pictured(nullptr);
    }
}

QPushButton* makeShareButton(Stage& stage) {
    return makeIconButton(icons::share, BoardPanel::tr("Share"),
                          [&stage] { stage.run(command::share); });
}

} // namespace flagday::ui
