#include "ui/editor/easel.h"

#include <QMouseEvent>

namespace flagday::ui {
namespace {

std::vector<Cell> shownCells(const edit::Draft& draft) {
    std::vector<Cell> cells;
    for (const Cell cell : draft.spots.cells()) {
        if (draft.spots[cell].shown && cell != draft.start) {
            cells.push_back(cell);
        }
    }
    return cells;
}

/// Where a point would lie if the board went on past its edges.
Cell cellTowards(const BoardView& view, QPointF point) {
    const QRectF first = view.rectOf({0, 0});
    const QPointF place = (point - first.topLeft()) / first.width();
    return {qFloor(place.x()), qFloor(place.y())};
}

} // namespace

Easel::Easel(Context& context, Page& page, const Design& design, const Stylus& stylus,
             const Referee& referee)
    : BoardPanel(context, page), window_(context), design_(design), stylus_(stylus),
      referee_(referee), guides_(new GuideItem(view())) {
    view().viewport()->installEventFilter(this);
    view().viewport()->setCursor(Qt::CrossCursor);
    connect(&design, &Design::changed, this, &Easel::redraw);
    connect(&stylus, &Stylus::changed, this, &Easel::redraw);
    connect(&referee, &Referee::changed, this, [this] {
        showProposal();
        redraw();
    });
    connect(&context.preferences, &Preferences::changed, this, &Easel::redraw);
    redraw();
}

void Easel::setPlayersView(bool on) {
    playersView_ = on;
    redraw();
}

void Easel::showEvent(QShowEvent* /*event*/) {
    redraw();
}

bool Easel::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto* mouse = dynamic_cast<const QMouseEvent*>(event);
    return mouse != nullptr && takeMouse(*mouse);
}

void Easel::redraw() {
    const edit::Canvas& canvas = design_.editor().preview();
    const edit::Draft& draft = referee_.proposal() ? referee_.proposal()->draft : canvas.draft;
    const edit::Pen pen = stylus_.pen();
    const bool opening = !referee_.proposal() && (playersView_ || pen.brush == edit::Brush::Show ||
                                                  pen.brush == edit::Brush::Hide);
    Picture picture = catalog::pictureOf(
        design_.game(), draft, opening ? catalog::DraftView::Opening : catalog::DraftView::Layout);

    // A picture has one cursor. The Atari needs it for the player, if the game has one.
    const bool hasPlayer = picture.pointer == Pointer::Player;
    Guides guides{.selection = canvas.selection,
                  .symmetry = pen.symmetry,
                  .look = window_.preferences.look()};
    guides.anchor = stylus_.awaitsPick() ? design_.editor().anchor() : std::nullopt;
    guides.player = hasPlayer ? draft.start : std::nullopt;
    if (!opening && catalog::kitOf(design_.game()).hasFlipRule) {
        guides.shown = shownCells(draft);
    }
    if (!playersView_ && !referee_.proposal() && referee_.verdict()) {
        guides.marked = referee_.verdict()->cells;
        std::erase_if(guides.marked, [&](Cell cell) { return !draft.size().contains(cell); });
    }
    guides_->setGuides(std::move(guides));

    Picture withCursor = picture;
    withCursor.cursor = stylus_.cursor();
    withCursor.pointer = referee_.proposal() ? Pointer::None : Pointer::Arrow;
    if (!hasPlayer) {
        picture.cursor = stylus_.cursor();
    }
    view().setPicture(std::move(withCursor));
    if (isVisible()) {
        emit window_.feed.pictured(&picture);
    }
}

void Easel::showProposal() {
    Overlay overlay;
    if (const auto& proposal = referee_.proposal()) {
        for (const Cell cell : proposal->changed) {
            overlay.marks.push_back({cell, Overlay::Tone::Evidence});
        }
        if (proposal->movesStart) {
            overlay.marks.push_back({*proposal->draft.start, Overlay::Tone::Evidence});
        }
    }
    if (!overlay.marks.empty()) {
        view().reveal(overlay.marks.front().cell);
    }
    view().setOverlay(std::move(overlay));
}

/// In a game, leaving the board takes a click back. Here the stroke goes on along the edge.
bool Easel::takeMouse(const QMouseEvent& event) {
    const Cell cell = cellTowards(view(), event.position());
    const bool onBoard = view().cellAt(event.position()).has_value();
    const auto send = [this](const Action& action) {
        window_.stage.dispatch(action, Device::Mouse);
    };
    if (dragging_ != Qt::NoButton && event.type() == QEvent::MouseButtonRelease &&
        event.button() == dragging_) {
        dragging_ = Qt::NoButton;
        send(Act{Verb::Use, cell});
    } else if (event.type() == QEvent::MouseMove) {
        if (event.buttons().testAnyFlag(dragging_) && !onBoard) {
            send(PointAt{cell});
        }
        return false;
    } else if (onBoard && event.buttons() == event.button() &&
               (event.button() == Qt::LeftButton || event.button() == Qt::RightButton)) {
        dragging_ = event.button();
        send(Act{dragging_ == Qt::LeftButton ? Verb::Aim : Verb::AimAround, cell});
    }
    return true;
}

} // namespace flagday::ui
