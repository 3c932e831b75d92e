#include "ui/play/replay_page.h"

#include "ui/art/icons.h"
#include "ui/play/commands.h"
#include "ui/share/share.h"

namespace flagday::ui {
namespace {

constexpr std::array replaySpeeds{.25, .5, 1., 2., 4., 8.};
constexpr int normalSpeed = 2;
/// The first move of most games is at time 0; this shows the board before it.
constexpr Millis leadIn{-600};

} // namespace

ReplayPage::ReplayPage(Context& context, catalog::Record record)
    : BoardPage("replay", context), record_(std::move(record)), origin_(leadIn),
      next_(context.time, [this] { advance(); }), count_(makeLabel({}, TextStyle::Quiet)) {
    setCaption(record_.puzzle, record_.terms, record_.history.assisted);
    panel().view().setFocusPolicy(Qt::NoFocus);
    header().setEnabled(false);
    makeControls();
    offer(command::pause, {[this] { setPlaying(!playing_); }, {}, [this] { return !playing_; }});
    offer(command::restart, {[this] { stepTo(0); }});
    offer(command::undo, {[this] { stepTo(played_ - 1); }});
    offer(command::redo, {[this] { stepTo(played_ + 1); }});
    offerGameSharing(
        context, *this, [this] { return record_; }, [] { return true; });
    seek(0);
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
    footer()->addLayout(makeRow(
        {makeButton(
             tr("Back"), [this] { emit closeRequested(); }, icons::left),
         nullptr, makeIconButton(icons::restart, tr("To the start"), [this] { stepTo(0); }),
         makeIconButton(icons::stepBack, tr("Previous move"), [this] { stepTo(played_ - 1); }),
         playButton_,
         makeIconButton(icons::stepOn, tr("Next move"), [this] { stepTo(played_ + 1); }), speed,
         nullptr, count_, makeShareButton(context().stage)}));
    count_->setMinimumWidth(ems(7));
    count_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
}

Millis ReplayPage::position() const {
    return origin_ + std::chrono::round<Millis>(clock_.elapsed(context().time.now()) * speed_);
}

void ReplayPage::setPlaying(bool playing) {
    if (playing && played_ == moveCount()) {
        stepTo(0);
    }
    playing_ = playing;
    playButton_->setIcon(icons::icon(playing ? icons::pause : icons::play));
    setAttended(true);
    emit refreshed();
}

void ReplayPage::stepTo(int moves) {
    seek(std::clamp(moves, 0, moveCount()));
    origin_ = played_ == 0 ? leadIn : record_.history.moves[played_ - 1].at;
    clock_ = Clock();
    setPlaying(false);
}

void ReplayPage::seek(int moves) {
    if (!round_ || moves < played_) {
        round_.emplace(catalog::startGame(record_.puzzle.board, record_.terms.rules));
        round_->setPaused(false, {});
        hand_ = {round_->game().firstCursor()};
        played_ = 0;
    }
    Event last = Event::None;
    for (; played_ < moves; ++played_) {
        const Move move = record_.history.moves[played_].move;
        last = round_->play(move, {});
        hand_.cursor = move.kind < MoveKind::Undo ? move.cell : hand_.cursor;
    }
    if (last != Event::None) {
        emit context().events.happened(catalog::gameOf(record_.puzzle.board), last);
    }
}

void ReplayPage::advance() {
    next_.cancel();
    if (clock_.running()) {
        const auto& moves = record_.history.moves;
        const Millis now = position();
        seek(std::max(played_,
                      static_cast<int>(std::ranges::upper_bound(moves, now, {}, &TimedMove::at) -
                                       moves.begin())));
        if (played_ == moveCount()) {
            stepTo(played_);
            return;
        }
        const Millis nextSecond = std::chrono::floor<std::chrono::seconds>(now) + Millis(1000);
        next_.setIn(
            std::chrono::ceil<Millis>((std::min(moves[played_].at, nextSecond) - now) / speed_));
    }
    redraw();
}

void ReplayPage::redraw() {
    Picture picture = round_->picture(hand_, {});
    picture.header.seconds = static_cast<int>(std::max(position(), Millis(0)) / Millis(1000));
    showPicture(std::move(picture));
    count_->setText(tr("Move %1 of %2").arg(played_).arg(moveCount()));
}

} // namespace flagday::ui
