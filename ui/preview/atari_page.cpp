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
constexpr Millis longestCatchUp{250};

/// In the order of Direction.
constexpr std::array stickContacts{&atari::Joystick::up, &atari::Joystick::down,
                                   &atari::Joystick::left, &atari::Joystick::right};

bool isSounding(const atari::Machine& machine) {
    // A level that is only fading falls by less than this from one sample to the next.
    constexpr int leastEdge = 150;
    const auto samples = machine.samples();
    return std::ranges::adjacent_find(samples, [](int one, int next) {
               return std::abs(next - one) > leastEdge;
           }) != samples.end();
}

QString escapeAdvice() {
    return AtariPage::tr("Press Esc again to switch the Atari off.");
}

Contact contactOf(Direction direction) {
    return stickContacts.at(static_cast<std::size_t>(direction));
}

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

/// In reading order.
constexpr std::string_view diagonalSheet = R"(
.......... .......... .......... ..........
.#######.. ..#######. ......#... ...#......
.######... ...######. .#...###.. ..###...#.
.#####.... ....#####. .##.#####. .#####.##.
.######... ...######. .#######.. ..#######.
.#######.. ..#######. .######... ...######.
.##.#####. .#####.##. .#####.... ....#####.
.#...###.. ..###...#. .######... ...######.
......#... ...#...... .#######.. ..#######.
.......... .......... .......... ..........
)";

} // namespace

AtariPage::AtariPage(Context& context, const QString& title, std::vector<std::uint8_t> program,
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
    layOutTitled(title)->addLayout(row, 1);
    addBesideTitle(makeButton(tr("Look inside"), [this] { context_.stage.run(command::inspect); }));
    addBesideTitle(makeButton(tr("Esc key"), [this] { queue_.pressEscape(); }));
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
            press(contactOf(step->direction));
        }
    } else if (const auto* act = std::get_if<Act>(&action)) {
        if (act->verb == Verb::Use) {
            queue_.tap();
        } else if (act->verb == Verb::Hold || act->verb == Verb::Release) {
            holdFire(act->verb == Verb::Hold);
        }
        latch_->setChecked(queue_.buttonDown());
    } else if (std::holds_alternative<Back>(action) &&
               context_.stage.device() == Device::Keyboard && heedsEscape()) {
        queue_.pressEscape();
        escapeWasHeeded_ = true;
    } else if (std::holds_alternative<Back>(action) &&
               context_.stage.device() == Device::Keyboard &&
               std::exchange(escapeWasHeeded_, false)) {
        // Whoever has used Esc as the Atari's key does not expect it to lose their best times.
        context_.stage.notify(escapeAdvice());
    } else {
        context_.stage.retract(escapeAdvice());
        Page::handle(action);
    }
}

void AtariPage::press(Contact contact) {
    context_.stage.device() == Device::Keyboard ? keys_.hold(contact) : queue_.push(contact);
}

QPushButton* AtariPage::wire(QPushButton* button, const std::vector<Contact>& contacts) {
    connect(button, &QPushButton::pressed, this, [this, contacts] { queue_.set(contacts, true); });
    connect(button, &QPushButton::released, this,
            [this, contacts] { queue_.set(contacts, false); });
    return button;
}

/// Esc leaves the page unless it means something to the program, which two copies of the machine
/// find out: one gets the key, and the other does not.
bool AtariPage::heedsEscape() const {
    constexpr int framesWatched = 40;
    std::vector<atari::Machine> machines(2, machine_);
    std::array queues{queue_, queue_};
    queues[1].pressEscape();
    for (int frame = 0; frame < framesWatched; ++frame) {
        for (const std::size_t copy : {0U, 1U}) {
            machines[copy].setJoystick(queues.at(copy).nextFrame());
            machines[copy].runFrame();
        }
        if (machines[0].frame() != machines[1].frame() ||
            isSounding(machines[0]) != isSounding(machines[1])) {
            return true;
        }
    }
    return false;
}

void AtariPage::setInForeground(bool inForeground) {
    inForeground_ = inForeground;
    interrupt();
    keepTime();
}

/// The release of a held button goes to the menu or the other window, and never comes here.
void AtariPage::interrupt() {
    keys_.releaseAll();
    if (fireHeld_) {
        holdFire(false);
    }
}

void AtariPage::holdFire(bool held) {
    fireHeld_ = held;
    queue_.set(&atari::Joystick::button, held);
    latch_->setChecked(queue_.buttonDown());
}

QWidget* AtariPage::makeJoystick(std::optional<GameId> game) {
    auto* pad = new QGridLayout;
    const auto addArrow = [this, pad](Sprite arrow, const QString& name,
                                      const std::vector<Direction>& directions) {
        Cell place{1, 1};
        std::vector<Contact> contacts;
        for (const Direction direction : directions) {
            place = moved(place, direction);
            contacts.push_back(contactOf(direction));
        }
        QPushButton* button = wire(makeIconButton(arrow, name, {}), contacts);
        setIconSide(button, 1.5);
        pad->addWidget(button, place.y, place.x);
        return button;
    };
    using enum Direction;
    // The scan takes them in this order, and our own games can do without the diagonals.
    const std::array sides{addArrow({stickSheet, 0}, tr("Up"), {Up}),
                           addArrow({stickSheet, 1}, tr("Down"), {Down}),
                           addArrow({stickSheet, 2}, tr("Left"), {Left}),
                           addArrow({stickSheet, 3}, tr("Right"), {Right})};
    QPushButton* fire =
        styled(wire(makeButton(tr("Fire"), {}), {&atari::Joystick::button}), "primary");
    connect(fire, &QPushButton::released, this, [this] { latch_->setChecked(false); });
    fire->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    pad->addWidget(fire, 1, 1);
    repeatInScan(fire);
    const std::array corners{addArrow({diagonalSheet, 0}, tr("Up and left"), {Up, Left}),
                             addArrow({diagonalSheet, 3}, tr("Down and right"), {Down, Right}),
                             addArrow({diagonalSheet, 1}, tr("Up and right"), {Up, Right}),
                             addArrow({diagonalSheet, 2}, tr("Down and left"), {Down, Left})};
    for (const auto& arrows : {sides, corners}) {
        makeOpposites(arrows[0], arrows[1]);
        makeOpposites(arrows[2], arrows[3]);
    }
    latch_ = makeToggle(tr("Keep Fire down"), false,
                        [this](bool down) { queue_.set(&atari::Joystick::button, down); });

    // With a name it is one group, in which the scan can stay for a whole game.
    auto* card = new Card(tr("Joystick"));
    card->setFixedWidth(ems(19));
    card->body()->addWidget(makeLabel(tr("Joystick"), TextStyle::Heading));
    card->body()->addLayout(pad);
    card->body()->addWidget(latch_);
    card->body()->addWidget(makeConsoleKeys());
    if (game) {
        card->body()->addWidget(makeParagraph(wording::wordsOf(*game).atariControls()));
    }
    card->body()->addWidget(
        makeParagraph(tr("A gamepad works too, and so do the direction keys, with %1 to fire. "
                         "%2, %3 and %4 are START, SELECT and OPTION.")
                          .arg(context_.commands.keyName(command::holdKey),
                               context_.commands.keyName(command::atariStart),
                               context_.commands.keyName(command::atariSelect),
                               context_.commands.keyName(command::atariOption)),
                      TextStyle::Quiet));
    card->body()->addStretch();
    return card;
}

QWidget* AtariPage::makeConsoleKeys() {
    QHBoxLayout* row = makeRow({});
    // The names are those on the machine, in every country.
    for (const auto& [id, name, contact] :
         {std::tuple(command::atariStart, "START", &atari::Joystick::start),
          {command::atariSelect, "SELECT", &atari::Joystick::select},
          {command::atariOption, "OPTION", &atari::Joystick::option}}) {
        offer(id, {[this, key = contact] { press(key); }});
        row->addWidget(wire(makeButton(name, {}), {contact}));
    }
    auto* keys = new QWidget;
    keys->setAccessibleName(tr("Console keys"));
    keys->setLayout(row);
    return keys;
}

void AtariPage::switchOn() {
    machine_ = atari::Machine(context_.preferences.look().tv);
    machine_.setSampleRate(sampleRate_);
    // A fault in loading is reported again by the first frame.
    machine_.load(program_);
    keys_.releaseAll();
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
        // The check also reports a fault of the frame itself.
        machine_.runFrame();
        if (const auto fault = machine_.checkForMissingOs()) {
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
    atari::Joystick stick = queue_.nextFrame();
    for (const Contact contact : stickContacts) {
        stick.*contact = stick.*contact || gamepad_.*contact;
    }
    return stick;
}

} // namespace flagday::ui
