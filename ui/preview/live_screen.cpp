#include "ui/preview/live_screen.h"

namespace flagday::ui {
namespace {

/// Lets the window paint the move first.
constexpr Millis boardsHeadStart{2};

bool isOver(const Picture& picture) {
    return picture.header.status == Status::Won || picture.header.status == Status::Lost;
}

} // namespace

LiveScreen::LiveScreen(Context& context)
    : context_(context), nextDraw_(context.time, [this] { catchUp(); }),
      nextPhase_(context.time, [this] { stepCycle(); }) {
    connect(&context.events, &PageEvents::pictured, this, &LiveScreen::follow);
    connect(&context.preferences, &Preferences::changed, this, &LiveScreen::drawSoon);
}

void LiveScreen::setWatched(bool watched) {
    if (std::exchange(watched_, watched) != watched) {
        drawSoon();
    }
}

const screen::Screen& LiveScreen::catchUp() {
    const atari::Tv tv = context_.preferences.look().tv;
    if (!screen_ || screen_->machine().tv() != tv) {
        screen_ = std::make_unique<screen::Screen>(tv);
    }
    Picture shown = *picture_;
    if (gaze_) {
        shown.cursor = *gaze_;
        shown.pointer = Pointer::None;
    }
    const bool still = context_.preferences.get(setting::reduceMotion);
    framesEmulated_ += screen_->show(shown, still ? 0 : cyclePhase_);
    earliestDraw_ = context_.time.now() + Millis(qRound(1000 / atari::framesPerSecond(tv)));
    if (watched_ && !still && isOver(shown) && cyclePhase_ < cycleSteps && !nextPhase_.isSet()) {
        nextPhase_.setIn(screen::cycleStep);
    }
    emit drawn(screen_->frame());
    return *screen_;
}

void LiveScreen::reveal(Cell cell) {
    if (picture_ && picture_->tiles.contains(cell) && !catchUp().rectOf(cell)) {
        gaze_ = cell;
        catchUp();
    }
}

void LiveScreen::follow(const Picture* picture) {
    if (picture == nullptr || !isOver(*picture)) {
        cyclePhase_ = 0;
        nextPhase_.cancel();
    }
    if (picture == nullptr) {
        picture_.reset();
        gaze_ = underMouse_ = std::nullopt;
    } else {
        followCursor(*picture);
        picture_ = *picture;
    }
    emit pictureChanged();
    drawSoon();
}

void LiveScreen::followCursor(const Picture& next) {
    if (!picture_ || next.cursor == picture_->cursor || next.header.status == Status::Paused) {
        return;
    }
    const bool byMouse = next.cursor == underMouse_ && scrolls();
    gaze_ = byMouse ? std::optional(gaze_.value_or(picture_->cursor)) : std::nullopt;
}

bool LiveScreen::scrolls() const {
    const auto [width, height] = picture_->tiles.size();
    return screen_ && !(screen_->rectOf({0, 0}) && screen_->rectOf({width - 1, height - 1}));
}

void LiveScreen::drawSoon() {
    if (!watched_ || !picture_) {
        nextDraw_.cancel();
    } else if (!nextDraw_.isSet()) {
        nextDraw_.setFor(std::max(context_.time.now() + boardsHeadStart, earliestDraw_));
    }
}

void LiveScreen::stepCycle() {
    ++cyclePhase_;
    drawSoon();
}

} // namespace flagday::ui
