#include "ui/play/replay_page.h"

#include "ui/art/icons.h"
#include "ui/play/commands.h"

namespace flagday::ui {
namespace {

constexpr std::array replaySpeeds{.25, .5, 1., 2., 4., 8.};
constexpr int normalSpeed = 2;
/// The first move of most games is at time 0; this shows the board before it.
constexpr Millis leadIn{-600};

} // namespace

ReplayPage::ReplayPage(Context& context, catalog::Record shown)
    : BoardPage("replay", context, shown.puzzle), playback_(std::move(shown)), origin_(leadIn),
      next_(context.time, [this] { advance(); }), count_(makeLabel({}, TextStyle::Quiet)) {
    setCaption(record().puzzle, record().terms, record().history.assisted);
    panel().view().setFocusPolicy(Qt::NoFocus);
    header().setEnabled(false);
    makeControls();
    offer(command::pause, {[this] { setPlaying(!playing_); }, {}, [this] { return !playing_; }});
    offer(command::restart, {[this] { stepTo(0); }});
    offer(command::undo, {[this] { stepTo(playback_.played() - 1); }});
    offer(command::redo, {[this] { stepTo(playback_.played() + 1); }});
    setSubject({.puzzle = [this] { return record().puzzle; },
                .record = [this] { return record(); },
                .over = [] { return true; }});
    redraw();
}

void ReplayPage::setAttended(bool attended) {
    clock_.setRunning(attended && playing_, context().time.now());
    advance();
}

void ReplayPage::makeControls() {
    QStringList speedNames;
    for (const double speed : replaySpeeds) {
        speedNames << tr("Speed ×%L1").arg(speed);
    }
    auto* speed = new Stepper(tr("Speed"), speedNames);
    speed->setValue(normalSpeed);
    speed->setMinimumWidth(ems(10));
    connect(speed, &Stepper::changed, this, [this](int index) {
        origin_ = position();
        clock_ = Clock();
        speed_ = replaySpeeds.at(index);
        setPlaying(playing_);
    });
    playButton_ =
        makeIconButton(icons::pause, tr("Play or pause"), [this] { setPlaying(!playing_); });
    focusOn(playButton_);
    auto* tray = new Tray;
    tray->words()->addLayout(
        makeRow({makeButton(
                     tr("Back"), [this] { emit closeRequested(); }, icons::left),
                 count_, nullptr}));
    for (QWidget* control : std::initializer_list<QWidget*>{
             makeIconButton(icons::stepBack, tr("To the start"), [this] { stepTo(0); }),
             makeIconButton(icons::undo, tr("Previous move"),
                            [this] { stepTo(playback_.played() - 1); }),
             playButton_,
             makeIconButton(icons::redo, tr("Next move"),
                            [this] { stepTo(playback_.played() + 1); }),
             speed, makeShareButton(context().stage)}) {
        tray->buttons()->addWidget(control);
    }
    showTray(tray);
}

Millis ReplayPage::position() const {
    return origin_ + std::chrono::round<Millis>(clock_.elapsed(context().time.now()) * speed_);
}

void ReplayPage::setPlaying(bool playing) {
    if (playing && playback_.played() == playback_.length()) {
        stepTo(0);
    }
    playing_ = playing;
    playButton_->setIcon(icons::icon(playing ? icons::pause : icons::play));
    setAttended(true);
    emit refreshed();
}

void ReplayPage::stepTo(int moves) {
    seek(moves);
    origin_ = playback_.played() == 0 ? leadIn : playback_.timeOf(playback_.played() - 1);
    clock_ = Clock();
    setPlaying(false);
}

void ReplayPage::seek(int moves) {
    const int before = playback_.played();
    if (const Event event = playback_.seek(moves); event != Event::None) {
        if (playback_.played() == before + 1) {
            redraw();
            showMove(record().history.moves[before].move);
        }
        emit context().events.happened(catalog::gameOf(record().puzzle.board), event);
    }
}

void ReplayPage::advance() {
    next_.cancel();
    if (clock_.running()) {
        const Millis now = position();
        seek(std::max(playback_.played(), playback_.playedBy(now)));
        if (playback_.played() == playback_.length()) {
            stepTo(playback_.played());
            return;
        }
        const Millis nextSecond = std::chrono::floor<std::chrono::seconds>(now) + Millis(1000);
        next_.setIn(std::chrono::ceil<Millis>(
            (std::min(playback_.timeOf(playback_.played()), nextSecond) - now) / speed_));
    }
    redraw();
}

void ReplayPage::redraw() {
    Picture picture = playback_.picture();
    picture.header.seconds = static_cast<int>(std::max(position(), Millis(0)) / Millis(1000));
    showPicture(std::move(picture));
    count_->setText(tr("Move %1 of %2").arg(playback_.played()).arg(playback_.length()));
}

} // namespace flagday::ui
