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
    Picture picture = catalog::pictureOf(design_.game(), shownDraft(), shownView());
    // A stroke must keep up with the hand, but an undo key held down must not strobe.
    if (isVisible() && !stylus_.drawing()) {
        if (const auto later = flashes_.holdUntil(view().picture(), picture, window_.time.now())) {
            nextFlash_.setFor(*later);
            return;
        }
    }
    // A picture has one cursor. The Atari needs it for the player, if the game has one.
    const bool hasPlayer = picture.pointer == Pointer::Player;
    guides_->setGuides(guides(hasPlayer));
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

const edit::Draft& Easel::shownDraft() const {
    return referee_.proposal() ? referee_.proposal()->draft : design_.editor().preview().draft;
}

catalog::DraftView Easel::shownView() const {
    const edit::Brush brush = stylus_.pen().brush;
    const bool opening = playersView_ || brush == edit::Brush::Show || brush == edit::Brush::Hide;
    return opening && !referee_.proposal() ? catalog::DraftView::Opening
                                           : catalog::DraftView::Layout;
}

Guides Easel::guides(bool hasPlayer) const {
    const edit::Draft& draft = shownDraft();
    Guides drawn{.selection = design_.editor().preview().selection,
                 .symmetry = stylus_.pen().symmetry,
                 .anchor = stylus_.awaitsPick() ? design_.editor().anchor() : std::nullopt,
                 .player = hasPlayer ? draft.start : std::nullopt,
                 .look = window_.preferences.look()};
    if (shownView() == catalog::DraftView::Opening) {
        return drawn;
    }
    if (catalog::kitOf(design_.game()).hasFlipRule) {
        drawn.shown = shownCells(draft);
    }
    if (!referee_.proposal() && referee_.verdict()) {
        drawn.marked = referee_.verdict()->cells;
        // The verdict may still be of the size before.
        std::erase_if(drawn.marked, [&](Cell cell) { return !draft.size().contains(cell); });
    }
    return drawn;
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
    if (!stylus_.dragging()) {
        dragging_ = Qt::NoButton;
    }
    if (event.type() == QEvent::MouseButtonRelease && event.button() == dragging_) {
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
