#include "ui/preview/atari_page.h"

#include "core/catalog/atari_program.h"
#include "core/catalog/entries/game_entry.h"
#include "core/storage/scores/scoring.h"
#include "ui/art/icons.h"
#include "ui/kit/stage/control_tree.h"
#include "ui/preview/commands.h"
#include "ui/preview/tv_view.h"
#include "ui/wording/errors/atari_faults.h"
#include "ui/wording/game_words.h"

namespace flagday::ui {
namespace {

/// After a longer stall the machine carries on from where it was, and does not race.
constexpr Millis longestCatchUp{100};

/// In the order of Direction.
constexpr std::string_view stickSheet = R"(
....##.... ...####... ....#..... .....#....
...####... ...####... ...##..... .....##...
..######.. ...####... ..###..... .....###..
.########. ...####... .######### #########.
########## ...####... ########## ##########
...####... ########## ########## ##########
...####... .########. .######### #########.
...####... ..######.. ..###..... .....###..
...####... ...####... ...##..... .....##...
...####... ....##.... ....#..... .....#....
)";

} // namespace

AtariPage::AtariPage(Context& context, std::vector<std::uint8_t> program,
                     std::optional<GameId> game, int sampleRate)
    : Page("tryOnAtari"), context_(context), program_(std::move(program)), sampleRate_(sampleRate),
      machine_(context.preferences.look().tv), nextFrame_(context.time, [this] { runFrames(); }),
      view_(new TvView(context.preferences)) {
    QVBoxLayout* top = makeColumn({view_, nullptr}, 0);
    top->setStretch(0, 1);
    QHBoxLayout* row = makeRow({});
    row->addLayout(top, 1);
    row->addWidget(makeJoystick(game));
    view_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    view_->setMinimumSize(ems(12), ems(8));
    layOutTitled(game ? tr("Try on Atari") : tr("The Atari"))->addLayout(row, 1);
    addBesideTitle(makeButton(tr("Look inside"), [this] { context_.stage.run(command::inspect); }));
    addBesideTitle(makeButton(tr("Press Esc"), [this] { queue_.pressEscape(); }));
    addBesideTitle(makeButton(
        tr("Reset"), [this] { switchOn(); }, icons::restart));
    offer(command::restart, {[this] { switchOn(); }});
    connect(&context.preferences, &Preferences::changed, this, [this] {
        if (machine_.tv() != context_.preferences.look().tv) {
            switchOn();
        }
    });
    // The keys are the joystick, so no button may have the focus and seem to wait for them.
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setFocusPolicy(Qt::NoFocus);
    }
    view_->setFocusPolicy(Qt::StrongFocus);
    focusOn(view_);
    switchOn();
}

/// The joystick's card may have to scroll, but the whole picture stays in sight.
void AtariPage::resizeEvent(QResizeEvent* /*event*/) {
    view_->setMaximumHeight(std::max(height() - ems(4.3), view_->minimumHeight()));
}

void AtariPage::watchFor(const std::vector<catalog::Board>& boards) {
    for (const catalog::Board& board : boards) {
        if (!catalog::checkAtariLimit(board)) {
            unseen_.emplace_back(board, catalog::entryOf(catalog::gameOf(board)).atariBoard(board));
        }
    }
    noteLoadedBoard();
}

void AtariPage::noteLoadedBoard() {
    const auto loaded = std::ranges::find_if(
        unseen_, [this](const auto& board) { return board.second.isLoadedIn(machine_.memory()); });
    if (loaded != unseen_.end()) {
        noteLayoutShown(context_, loaded->first, storage::Exposure::Played);
        unseen_.erase(loaded);
    }
}

void AtariPage::handle(const Action& action) {
    if (const auto* step = std::get_if<Step>(&action)) {
        // A gamepad's pushes come through setGamepad.
        if (context_.stage.device() != Device::Gamepad) {
            queue_.push(step->direction);
        }
    } else if (const auto* act = std::get_if<Act>(&action)) {
        if (act->verb == Verb::Use) {
            queue_.tap();
        } else if (act->verb == Verb::Hold || act->verb == Verb::Release) {
            holdFire(act->verb == Verb::Hold);
        }
        latch_->setChecked(queue_.buttonDown());
    } else if (std::holds_alternative<Back>(action) && machine_.readsKeyboard() &&
               context_.stage.device() == Device::Keyboard) {
        queue_.pressEscape();
    } else {
        Page::handle(action);
    }
}

void AtariPage::setInForeground(bool inForeground) {
    inForeground_ = inForeground;
    interrupt();
    keepTime();
}

/// The release of a held button goes to the menu or the other window, and never comes here.
void AtariPage::interrupt() {
    if (fireHeld_) {
        holdFire(false);
    }
}

void AtariPage::holdFire(bool held) {
    fireHeld_ = held;
    queue_.setButton(held);
    latch_->setChecked(queue_.buttonDown());
}

QWidget* AtariPage::makeJoystick(std::optional<GameId> game) {
    auto* pad = new QGridLayout;
    const std::array names{tr("Up"), tr("Down"), tr("Left"), tr("Right")};
    QWidgetList arrows;
    for (const Direction direction : allDirections) {
        const int index = static_cast<int>(direction);
        QPushButton* button = makeIconButton({stickSheet, index}, names[index],
                                             [this, direction] { queue_.push(direction); });
        setIconSide(button, 2);
        const Cell place = moved({1, 1}, direction);
        pad->addWidget(button, place.y, place.x);
        arrows << button;
    }
    makeOpposites(arrows[0], arrows[1]);
    makeOpposites(arrows[2], arrows[3]);
    QPushButton* fire =
        styled(makeButton(tr("Fire"), [this] { handle(Act{Verb::Use}); }), "primary");
    fire->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    pad->addWidget(fire, 1, 1);
    repeatInScan(fire);
    latch_ = makeToggle(tr("Keep Fire down"), false, [this](bool down) { queue_.setButton(down); });

    // With a name it is one group, in which the scan can stay for a whole game.
    auto* card = new Card(tr("Joystick"));
    card->setFixedWidth(ems(16));
    card->body()->addWidget(makeLabel(tr("Joystick"), TextStyle::Heading));
    card->body()->addLayout(pad);
    card->body()->addWidget(latch_);
    if (game) {
        card->body()->addWidget(makeParagraph(wording::wordsOf(*game).atariControls()));
    }
    card->body()->addWidget(
        makeParagraph(tr("A gamepad works too, and so do the direction keys, with %1 to fire.")
                          .arg(context_.commands.keyName(command::holdKey)),
                      TextStyle::Quiet));
    card->body()->addStretch();
    return card;
}

void AtariPage::switchOn() {
    machine_ = atari::Machine(context_.preferences.look().tv);
    machine_.setSampleRate(sampleRate_);
    // A fault in loading is reported again by the first frame.
    machine_.load(program_);
    queue_ = {};
    latch_->setChecked(false);
    keepTime();
}

void AtariPage::keepTime() {
    origin_ = context_.time.now();
    framesSinceOrigin_ = 0;
    inForeground_ ? nextFrame_.setFor(timeOfFrame(1)) : nextFrame_.cancel();
}

void AtariPage::runFrames() {
    const Millis now = context_.time.now();
    if (now - timeOfFrame(framesSinceOrigin_) > longestCatchUp) {
        origin_ = now;
        framesSinceOrigin_ = -1;
    }
    for (; timeOfFrame(framesSinceOrigin_ + 1) <= now; ++framesSinceOrigin_) {
        machine_.setJoystick(nextJoystick());
        if (const auto fault = machine_.runFrame()) {
            emit closeRequested();
            context_.stage.tell(tr("The Atari has stopped"), wording::describe(*fault));
            return;
        }
        emit sounded(machine_.samples());
    }
    noteLoadedBoard();
    view_->setFrame(machine_.frame());
    nextFrame_.setFor(timeOfFrame(framesSinceOrigin_ + 1));
}

Millis AtariPage::timeOfFrame(int frame) const {
    return origin_ + Millis(qRound64(frame * 1000. / atari::framesPerSecond(machine_.tv())));
}

atari::Joystick AtariPage::nextJoystick() {
    const atari::Joystick queued = queue_.nextFrame();
    return {queued.up || gamepad_.up,
            queued.down || gamepad_.down,
            queued.left || gamepad_.left,
            queued.right || gamepad_.right,
            queued.button,
            queued.escape};
}

} // namespace flagday::ui
