#include "ui/editor/canvas/editor_board.h"
#include "ui/wording/cells.h"
#include "ui/wording/games.h"
#include "ui/wording/verdicts.h"

#include <QMouseEvent>

namespace flagday::ui {
namespace {

std::vector<Cell> shownCells(const edit::Draft& draft) {
    std::vector<Cell> cells;
    for (const Cell cell : draft.spots.cells()) {
        if ((draft.spots[cell].shown && cell != draft.start) ||
            draft.spots[cell].ink == edit::Ink::Clue) {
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

EditorBoard::EditorBoard(Context& context, Page& page, const Design& design,
                         const DrawingInput& drawing, const DesignChecker& checker)
    : BoardPanel(context, page), window_(context), design_(design), drawing_(drawing),
      checker_(checker), guides_(new GuideItem(view())), announced_(design.editor().preview()) {
    view().setRemarks([this](Cell cell) { return remarksOn(cell); });
    view().setZoom({Zoom::largestSide});
    disconnect(&view(), &BoardView::moused, this, nullptr);
    connect(&view(), &BoardView::moused, this, &EditorBoard::draw);
    view().viewport()->setCursor(Qt::CrossCursor);
    connect(&design, &Design::changed, this, &EditorBoard::redraw);
    connect(&design, &Design::changed, this, &EditorBoard::announceStep);
    connect(&context.stage, &Stage::deviceChanged, this, &EditorBoard::redraw);
    connect(&drawing, &DrawingInput::changed, this, &EditorBoard::redraw);
    connect(&checker, &DesignChecker::changed, this, [this] {
        showProposal();
        redraw();
    });
    connect(&context.preferences, &Preferences::changed, this, &EditorBoard::redraw);
    redraw();
}

void EditorBoard::setPlayersView(bool on) {
    playersView_ = on;
    redraw();
}

void EditorBoard::showEvent(QShowEvent* /*event*/) {
    redraw();
}

void EditorBoard::redraw() {
    Picture picture = catalog::pictureOf(design_.game(), shownDraft(), shownView());
    // A stroke must keep up with the hand, but an undo key held down must not strobe.
    if (isVisible() && !drawing_.drawing()) {
        if (const auto later =
                flashes_.holdUntil(view().picture().tiles, picture, window_.time.now())) {
            nextFlash_.setFor(*later);
            return;
        }
    }
    // A picture has one cursor. The Atari needs it for the player, if the game has one.
    const bool hasPlayer = picture.pointer == Pointer::Player;
    guides_->setGuides(guides(hasPlayer));
    Picture withCursor = picture;
    withCursor.cursor = drawing_.cursor();
    // The scan has a frame of its own, which must be the only one.
    const bool hidden = checker_.proposal() || window_.stage.device() == Device::Switch;
    withCursor.pointer = hidden ? Pointer::None : Pointer::Arrow;
    if (!hasPlayer) {
        picture.cursor = drawing_.cursor();
    }
    view().setPicture(std::move(withCursor));
    if (isVisible()) {
        emit window_.events.pictured(&picture);
    }
}

const edit::Draft& EditorBoard::shownDraft() const {
    return checker_.proposal() ? checker_.proposal()->draft : design_.editor().preview().draft;
}

catalog::DraftView EditorBoard::shownView() const {
    const edit::Brush brush = drawing_.pen().brush;
    const bool opening = playersView_ || brush == edit::Brush::Show || brush == edit::Brush::Hide;
    return opening && !checker_.proposal() ? catalog::DraftView::Opening
                                           : catalog::DraftView::Layout;
}

Guides EditorBoard::guides(bool hasPlayer) const {
    const edit::Draft& draft = shownDraft();
    Guides drawn{.selection = design_.editor().preview().selection,
                 .symmetry = drawing_.pen().symmetry,
                 .anchor = drawing_.awaitsPick() ? design_.editor().anchor() : std::nullopt,
                 .player = hasPlayer ? draft.start : std::nullopt,
                 .look = window_.preferences.look()};
    if (shownView() == catalog::DraftView::Opening) {
        return drawn;
    }
    drawn.shown = shownCells(draft);
    if (const sweeper::SolvePath* path = checker_.shownPath()) {
        drawn.solveSteps = path->solveSteps;
    }
    if (!checker_.proposal() && checker_.verdict()) {
        drawn.marked = checker_.verdict()->cells;
        // The verdict may still be of the size before.
        std::erase_if(drawn.marked, [&](Cell cell) { return !draft.size().contains(cell); });
    }
    return drawn;
}

QStringList EditorBoard::remarksOn(Cell cell) const {
    const Guides& drawn = guides_->guides();
    QStringList remarks;
    for (const auto& [holds, remark] :
         {std::pair(drawn.player == cell, tr("start")),
          {drawn.anchor == cell, tr("first pick")},
          {std::ranges::count(drawn.shown, cell) > 0, tr("begins shown")},
          {drawn.selection && drawn.selection->contains(cell), tr("selected")},
          {std::ranges::count(drawn.marked, cell) > 0, tr("marked by the verdict")}}) {
        if (holds) {
            remarks << remark;
        }
    }
    if (drawn.solveSteps.contains(cell) && drawn.solveSteps[cell]) {
        remarks << wording::describe(*drawn.solveSteps[cell]);
    }
    return remarks;
}

void EditorBoard::announceStep() {
    if (drawing_.drawing()) {
        return;
    }
    const edit::Canvas before = std::exchange(announced_, design_.editor().preview());
    const auto& [draft, selection] = announced_;
    QStringList news;
    if (draft.size() != before.draft.size()) {
        news << wording::sizeName(draft.size());
    } else {
        std::vector<Cell> changed;
        for (const Cell cell : draft.spots.cells()) {
            if (draft.spots[cell] != before.draft.spots[cell] ||
                (draft.start != before.draft.start &&
                 cell == (draft.start ? draft.start : before.draft.start))) {
                changed.push_back(cell);
            }
        }
        if (!changed.empty()) {
            news << (changed.size() == 1
                         ? view().nameOf(changed.front())
                         : tr("%n tile(s) changed", nullptr, static_cast<int>(changed.size())));
        }
    }
    if (selection != before.selection) {
        news << (selection ? tr("Selected: %1 from %2")
                                 .arg(wording::sizeName(selection->size),
                                      wording::placeName(selection->corner))
                           : tr("Nothing selected"));
    }
    emit window_.events.announced(news.join('\n'));
}

void EditorBoard::showProposal() {
    Overlay overlay;
    if (const auto& proposal = checker_.proposal()) {
        for (const Cell cell : proposal->changed) {
            overlay.marks.push_back({cell, Overlay::Tone::Evidence});
        }
        if (proposal->movesStart && proposal->draft.start) {
            overlay.marks.push_back({*proposal->draft.start, Overlay::Tone::Evidence});
        }
    }
    if (!overlay.marks.empty()) {
        view().reveal(overlay.marks.front().cell);
    }
    view().setOverlay(std::move(overlay));
}

/// In a game, leaving the board takes a click back. Here the stroke goes on along the edge.
void EditorBoard::draw(const QMouseEvent& event, std::optional<Cell> under) {
    const Cell cell = cellTowards(view(), event.position());
    const bool onBoard = under.has_value();
    const auto send = [this](const Action& action) {
        window_.stage.dispatch(action, Device::Mouse);
    };
    if (!drawing_.dragging()) {
        dragging_ = Qt::NoButton;
    }
    if (event.type() == QEvent::MouseButtonRelease && event.button() == dragging_) {
        send(Act{Verb::Use, cell});
    } else if (event.type() == QEvent::MouseMove) {
        if (onBoard || event.buttons().testAnyFlag(dragging_)) {
            send(PointAt{cell});
        }
    } else if (onBoard && event.buttons() == event.button() &&
               (event.button() == Qt::LeftButton || event.button() == Qt::RightButton)) {
        dragging_ = event.button();
        send(Act{dragging_ == Qt::LeftButton ? Verb::Aim : Verb::AimAround, cell});
    }
}

} // namespace flagday::ui
