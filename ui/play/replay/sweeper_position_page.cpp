#include "ui/play/replay/sweeper_position_page.h"

#include "core/catalog/entries/sweeper_tips.h"
#include "ui/art/icons.h"
#include "ui/board/header_bar.h"
#include "ui/kit/commands/command_ids.h"
#include "ui/kit/controls/widgets.h"
#include "ui/play/commands.h"

namespace flagday::ui {
namespace {

/// Any board of the size and the mine count will do for the caption.
catalog::Puzzle standInFor(const sweeper::Position& position) {
    sweeper::Board board{Grid<sweeper::Ground>(position.clues.size())};
    std::fill_n(board.ground.begin(), std::min(position.mines, position.clues.size().area()),
                sweeper::Ground::Mine);
    return {board};
}

Picture pictureOfPosition(const formats::FlaggedPosition& shown) {
    const auto& [position, flags] = shown;
    const auto tileOf = [](std::int8_t clue) {
        return clue == sweeper::hiddenClue ? Tile::Covered : static_cast<Tile>(clue);
    };
    const int safeLeft = position.clues.count(sweeper::hiddenClue) - position.mines;
    Picture picture{GameId::Sweeper,
                    position.clues.converted(tileOf),
                    {},
                    Pointer::Arrow,
                    {.counter = std::max(safeLeft, 0),
                     .flagsLeft = position.mines - static_cast<int>(flags.size())}};
    for (const Cell flag : flags) {
        picture.tiles[flag] = Tile::Flag;
    }
    return picture;
}

} // namespace

PositionPage::PositionPage(Context& context, const formats::FlaggedPosition& shown)
    : BoardPage("position", context, standInFor(shown.position), Origin::Designed),
      advice_(makeCentred({}, TextStyle::Large)) {
    const HintSession::Question question{
        [shown](const TaskControl& control) {
            return catalog::tipsOn(shown.position, shown.flags, control);
        },
        [shown](const TaskControl& control) { return catalog::oddsOn(shown.position, control); }};
    hints_ = new HintSession(context, *this, [question] { return question; });
    const QString title = tr("Position");
    setCaption({standInFor(shown.position).board, title.toStdString()}, {Origin::Designed}, false);
    header().setEnabled(false);
    showPicture(pictureOfPosition(shown));
    offer(command::hint, {[this] { hints_->hint(); }});
    offer(
        command::odds,
        {[this] { hints_->setOdds(!hints_->oddsOn()); }, {}, [this] { return hints_->oddsOn(); }});
    makeTray();
    focusOn(&panel().view());
    connect(hints_, &HintSession::changed, this, &PositionPage::showAdvice);
    hints_->setOdds(true);
    hints_->hint();
}

/// The cursor does nothing but have each cell read out. Past the last row come the buttons.
void PositionPage::handle(const Action& action) {
    const Picture& picture = panel().picture();
    const auto* step = focusWidget() == &panel().view() ? std::get_if<Step>(&action) : nullptr;
    if (step != nullptr && picture.tiles.contains(moved(picture.cursor, step->direction))) {
        moveCursor(moved(picture.cursor, step->direction));
    } else if (step != nullptr && step->direction == Direction::Down) {
        hint_->setFocus();
    } else if (const auto* point = std::get_if<PointAt>(&action)) {
        moveCursor(point->cell);
    } else if (step == nullptr) {
        BoardPage::handle(action);
    }
}

void PositionPage::makeTray() {
    auto* tray = new Tray;
    advice_->setObjectName("message");
    tray->words()->addWidget(advice_);
    const auto button = [this](const QString& text, const char* id, Sprite icon) {
        return makeButton(
            text, [this, id] { context().stage.run(id); }, icon);
    };
    hint_ = button(tr("Hint"), command::hint, icons::bulb);
    tray->add(hint_);
    tray->add(button(tr("Odds"), command::odds, icons::percent));
    showTray(tray);
}

void PositionPage::showAdvice() {
    const Overlay overlay = hints_->overlay();
    const bool newlyLit = overlay.marks != panel().view().overlay().marks;
    panel().view().setOverlay(overlay);
    advice_->setText(hints_->words());
    if (newlyLit && !overlay.marks.empty()) {
        const auto good =
            std::ranges::find(overlay.marks, Overlay::Tone::Good, &Overlay::Mark::tone);
        moveCursor((good == overlay.marks.end() ? overlay.marks.front() : *good).cell);
    }
}

void PositionPage::moveCursor(Cell cell) {
    if (Picture picture = panel().picture(); picture.tiles.contains(cell)) {
        picture.cursor = cell;
        showPicture(std::move(picture));
    }
}

} // namespace flagday::ui
