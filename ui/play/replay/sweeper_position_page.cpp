#include "ui/play/replay/sweeper_position_page.h"

#include "core/catalog/entries/sweeper_tips.h"
#include "ui/art/icons.h"
#include "ui/board/header_bar.h"
#include "ui/kit/commands/command_ids.h"
#include "ui/kit/controls/stepper.h"
#include "ui/kit/controls/widgets.h"
#include "ui/play/commands.h"
#include "ui/play/hint_overlay.h"

namespace flagday::ui {
namespace {

/// Any board of the size and the mine count will do for the caption.
catalog::Puzzle standInFor(const sweeper::Position& position) {
    sweeper::Board board{Grid<sweeper::Ground>(position.clues.size())};
    std::fill_n(board.ground.begin(), std::min(position.mines, position.clues.size().area()),
                sweeper::Ground::Mine);
    return {board};
}

Picture pictureOfPosition(const sweeper::Question& shown) {
    const auto& [position, flags, asked] = shown;
    const auto tileOf = [](std::int8_t clue) {
        return clue == sweeper::holeClue ? Tile::Hole
               : clue < 0                ? Tile::Covered
                                         : static_cast<Tile>(clue);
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

PositionPage::PositionPage(Context& context, const QString& title,
                           std::vector<sweeper::Question> questions)
    : BoardPage("position", context, standInFor(questions.front().position), RuleSet::Puzzle),
      questions_(std::move(questions)),
      hints_(new HintSession(context, *this, [this] { return question(); })),
      advice_(makeCentred({}, TextStyle::Large)), place_(makeCentred({}, TextStyle::Quiet)) {
    setCaption({standInFor(questions_.front().position).board, title.toStdString()},
               {Origin::Designed}, false);
    header().setEnabled(false);
    hideClock();
    offer(command::hint, {[this] { hints_->hint(); }});
    offer(
        command::odds,
        {[this] { hints_->setOdds(!hints_->oddsOn()); }, {}, [this] { return hints_->oddsOn(); }});
    makeTray();
    const bool proving = !questions_.front().asked.empty();
    focusOn(proving ? static_cast<QWidget*>(hint_) : &panel().view());
    connect(hints_, &HintSession::changed, this, &PositionPage::showAdvice);
    hints_->setOdds(!proving);
    showQuestion(0);
}

HintSession::Question PositionPage::question() const {
    const sweeper::Question& shown = questions_[shown_];
    return {
        [shown](const TaskControl& control) { return catalog::tipsOn(shown, true, control); },
        [shown](const TaskControl& control) { return catalog::oddsOn(shown.position, control); }};
}

void PositionPage::showQuestion(int index) {
    shown_ = index;
    showPicture(pictureOfPosition(questions_[shown_]));
    hints_->reconsider();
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
    tray->words()->addWidget(place_);
    if (const auto count = static_cast<int>(questions_.size()); count > 1) {
        auto* steps = tray->add(new Stepper(tr("Step"), 0, count - 1, [count](int index) {
            return tr("Step %1 of %2").arg(index + 1).arg(count);
        }));
        steps->setMinimumWidth(ems(14));
        connect(steps, &Stepper::changed, this, &PositionPage::showQuestion);
    }
    const auto button = [this](const QString& text, const char* id, Sprite icon) {
        return makeButton(
            text, [this, id] { context().stage.run(id); }, icon);
    };
    hint_ = button(tr("Hint"), command::hint, icons::bulb);
    tray->add(styled(hint_, "primary"));
    tray->add(button(tr("Odds"), command::odds, icons::percent));
    showTray(tray);
}

void PositionPage::showAdvice() {
    const Overlay overlay = hints_->overlay();
    const bool newlyLit = overlay.marks != panel().view().overlay().marks;
    panel().view().setOverlay(overlay);
    showWords(*advice_, hints_->words(), hints_->richWords());
    showWords(*place_, hints_->place());
    hint_->setAccessibleName(hints_->buttonName());
    hint_->setText(' ' + hints_->buttonName());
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
