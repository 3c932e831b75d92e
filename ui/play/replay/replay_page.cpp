#include "ui/play/replay/replay_page.h"

#include "core/storage/scores/seen_boards.h"
#include "ui/board/header_bar.h"
#include "ui/games/game_view.h"
#include "ui/kit/commands/command_ids.h"
#include "ui/kit/controls/stepper.h"
#include "ui/play/commands.h"
#include "ui/play/ending/routes_page.h"
#include "ui/play/hint_overlay.h"
#include "ui/play/live/start_game.h"
#include "ui/play/replay/pointer_path.h"
#include "ui/play/replay/replay_tray.h"
#include "ui/play/replay/timeline.h"
#include "ui/wording/games.h"
#include "ui/wording/reviews.h"

#include <QGridLayout>

namespace flagday::ui {
namespace {

/// The first move of most games is at time 0; this shows the board before it.
constexpr Millis leadIn{-600};

std::optional<catalog::GameSnapshot> winToCompare(const catalog::Record& record) {
    if (!viewOf(catalog::gameOf(record.puzzle.board)).hasVerb(command::compare)) {
        return std::nullopt;
    }
    catalog::Playback whole(record);
    whole.seek(whole.length());
    return whole.outcome() == Outcome::Won
               ? std::optional(catalog::GameSnapshot{record.puzzle.board, record.settings.rules,
                                                     whole.movesInForce()})
               : std::nullopt;
}

} // namespace

ReplayPage::ReplayPage(Context& context, catalog::Record shown)
    : BoardPage("replay", context, shown.puzzle, shown.settings.rules), playback_(std::move(shown)),
      reviewing_(context.jobs), origin_(leadIn), next_(context.time, [this] { advance(); }),
      win_(winToCompare(record())),
      hints_(new HintSession(context, *this, [this] { return question(); })),
      tray_(new ReplayTray(context, viewOf(catalog::gameOf(record().puzzle.board)),
                           win_.has_value())),
      timeline_(new Timeline(context.preferences, length(), playback_.length())),
      path_(new PointerPath(panel())) {
    setCaption(record().puzzle, record().settings, record().history.assisted);
    panel().view().setFocusPolicy(Qt::TabFocus);
    header().setEnabled(false);
    middle()->addWidget(path_, 0, 0);
    auto* pace = new QHBoxLayout;
    pace->addWidget(timeline_, 1);
    pace->addWidget(makeSpeed());
    middle()->addLayout(pace, 1, 0);
    middle()->setRowStretch(0, 1);
    showTray(tray_);
    focusOn(tray_->playButton());
    offerTransport();
    offerAdvice();
    setSubject({.puzzle = [this] { return record().puzzle; },
                .record = [this] { return record(); },
                .over = [] { return true; }});
    reviewing_.start([record = record()](
                         const TaskControl& control) { return catalog::reviewOf(record, control); },
                     [this](const catalog::Review& review) {
                         review_ = review;
                         timeline_->setRemarks(review.remarks, record().history);
                         showComment();
                         emit this->context().events.announced(comment());
                     });
    redraw();
}

void ReplayPage::setInForeground(bool inForeground) {
    clock_.setRunning(inForeground && playing_, context().time.now());
    advance();
}

void ReplayPage::handle(const Action& action) {
    const bool onTimeline = focusWidget() == timeline_;
    if (onTimeline && action == Action(Step{Direction::Left})) {
        stepTo(playback_.played() - 1);
    } else if (onTimeline && action == Action(Step{Direction::Right})) {
        stepTo(playback_.played() + 1);
    } else {
        BoardPage::handle(action);
    }
}

void ReplayPage::offerTransport() {
    offer(command::pause, {[this] { setPlaying(!playing_); }, {}, [this] { return !playing_; }});
    offer(command::restart, {[this] { stepTo(0); }});
    offer(command::toStart, {[this] { stepTo(0); }});
    offer(command::toEnd, {[this] { stepTo(playback_.length()); }});
    offer(command::undo, {[this] { stepTo(playback_.played() - 1); }});
    offer(command::redo, {[this] { stepTo(playback_.played() + 1); }});
    offer(command::previousMark, {[this] { jumpToMark(false); }});
    offer(command::nextMark, {[this] { jumpToMark(true); }});
    connect(timeline_, &Timeline::stepChosen, this, &ReplayPage::stepTo);
    connect(timeline_, &Timeline::remarkChosen, this, &ReplayPage::stopBefore);
    connect(timeline_, &Timeline::dragged, this, [this](Millis moment) {
        moment == Millis(0) ? stepTo(0) : stopAt(playback_.playedBy(moment), moment);
    });
}

QWidget* ReplayPage::makeSpeed() {
    auto* speed = new Stepper(tr("Speed"), -2, 3, [](int doublings) {
        return QString("×%L1").arg(std::ldexp(1., doublings));
    });
    speed->setValue(0);
    speed->setToolTip(speed->name());
    connect(speed, &Stepper::changed, this, [this](int doublings) {
        origin_ = position();
        clock_ = Clock();
        speed_ = std::ldexp(1., doublings);
        setPlaying(playing_);
    });
    return speed;
}

void ReplayPage::offerAdvice() {
    connect(hints_, &HintSession::changed, this, &ReplayPage::redraw);
    offer(command::hint, {[this] {
              holdForAdvice();
              hints_->hint();
          }});
    if (viewOf(catalog::gameOf(record().puzzle.board)).hasVerb(command::odds)) {
        const auto toggle = [this] {
            if (!hints_->oddsOn()) {
                holdForAdvice();
            }
            hints_->setOdds(!hints_->oddsOn());
        };
        offer(command::odds, {toggle, {}, [this] { return hints_->oddsOn(); }});
    }
    if (win_) {
        offer(command::compare, {[this] { compareRoutes(context(), *win_); }});
    }
    offer(command::playOn, {[this] {
                                holdForAdvice();
                                playOn(context(), playback_.branch());
                            },
                            [this] { return !record().dealPending; }});
}

HintSession::Question ReplayPage::question() const {
    catalog::GameSnapshot snapshot{.board = record().puzzle.board,
                                   .rules = record().settings.rules,
                                   .moves = playback_.movesThatMatter(),
                                   .wholeProof = true};
    if (const auto* dig = mistakeHere();
        dig != nullptr && dig->verdict == sweeper::DigVerdict::Blunder) {
        snapshot.asked = {dig->cell};
    }
    const bool over = playback_.outcome() != Outcome::Open;
    return {[snapshot](const TaskControl& control) {
                return catalog::HintSolver().advise(snapshot, control);
            },
            [snapshot, over](const TaskControl& control) {
                return over ? Grid<double>() : catalog::oddsOf(snapshot, control);
            }};
}

void ReplayPage::holdForAdvice() {
    if (playback_.outcome() != Outcome::Open && playback_.played() > 0) {
        stopBefore(playback_.played() - 1);
    } else {
        stopAt(playback_.played(), position());
    }
    if (record().settings.origin != Origin::TestPlay && !std::exchange(advised_, true)) {
        noteLayoutShown(context(), record().puzzle.board, storage::Exposure::Advised);
    }
}

Millis ReplayPage::position() const {
    return origin_ + std::chrono::round<Millis>(clock_.elapsed(context().time.now()) * speed_);
}

Millis ReplayPage::length() const {
    return playback_.length() == 0 ? Millis() : playback_.timeOf(playback_.length() - 1);
}

void ReplayPage::setPlaying(bool playing) {
    if (playing && playback_.played() == playback_.length()) {
        stepTo(0);
    }
    playing_ = playing;
    tray_->setPlaying(playing);
    setInForeground(true);
    emit refreshed();
}

void ReplayPage::stopAt(int moves, Millis moment) {
    origin_ = moment;
    clock_ = Clock();
    seek(moves);
    if (playing_) {
        setPlaying(false);
    } else {
        redraw();
    }
}

void ReplayPage::stepTo(int moves) {
    moves = std::clamp(moves, 0, playback_.length());
    stopAt(moves, moves == 0 ? leadIn : playback_.timeOf(moves - 1));
    emit context().events.announced(spokenSteps().afterStep());
}

void ReplayPage::stopBefore(int move) {
    const Millis earliest = move == 0 ? leadIn : playback_.timeOf(move - 1);
    stopAt(move, std::max(playback_.timeOf(move) - Millis(1), earliest));
    const Move next = record().history.moves[move].move;
    if (hasCell(next.kind)) {
        panel().reveal(next.cell);
    }
    emit context().events.announced(spokenSteps().beforeStep());
}

void ReplayPage::jumpToMark(bool forwards) {
    std::optional<int> found;
    for (const catalog::Remark& remark :
         review_ ? std::span(review_->remarks) : std::span<catalog::Remark>()) {
        if (forwards ? remark.move > playback_.played() && !found
                     : remark.move < playback_.played()) {
            found = remark.move;
        }
    }
    if (found) {
        stopBefore(*found);
    } else {
        context().stage.notify(forwards ? tr("There is no later mark.")
                                        : tr("There is no earlier mark."));
    }
}

void ReplayPage::seek(int moves) {
    const int before = playback_.played();
    const Event event = playback_.seek(moves);
    if (playback_.played() != before) {
        hints_->reconsider();
    }
    if (event != Event::None && playback_.played() == before + 1) {
        redraw();
        showMove(record().history.moves[before].move);
    }
    if (event != Event::None && (playback_.played() == before + 1 || clock_.running())) {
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
        // Without a pointer to follow, only the timeline moves between moves.
        const Millis frame = playback_.hasPath() ? frameTime : Millis(100);
        next_.setIn(std::min(frame, std::chrono::ceil<Millis>(
                                        (playback_.timeOf(playback_.played()) - now) / speed_)));
    }
    redraw();
}

std::span<const catalog::Remark> ReplayPage::remarksHere() const {
    if (!review_ || playing_) {
        return {};
    }
    return std::ranges::equal_range(review_->remarks, playback_.played(), {},
                                    &catalog::Remark::move);
}

const sweeper::JudgedDig* ReplayPage::mistakeHere() const {
    for (const catalog::Remark& remark : remarksHere()) {
        if (const auto* dig = std::get_if<sweeper::JudgedDig>(&remark.what);
            dig != nullptr && (dig->verdict == sweeper::DigVerdict::Blunder ||
                               dig->verdict == sweeper::DigVerdict::Needless)) {
            return dig;
        }
    }
    return nullptr;
}

QString ReplayPage::comment() const {
    QStringList remarks;
    for (const catalog::Remark& remark : remarksHere()) {
        remarks << wording::describe(remark);
    }
    if (hints_->hinting() || !remarks.isEmpty()) {
        return hints_->hinting() ? hints_->words() : remarks.join(' ');
    }
    return review_ ? wording::summaryOf(*review_) : QString();
}

SpokenSteps ReplayPage::spokenSteps() const {
    return {record().history.moves, review_ ? review_->remarks : std::span<const catalog::Remark>(),
            playback_.played(), panel().picture()};
}

QString ReplayPage::figures() const {
    const int played = playback_.played();
    QStringList figures{tr("Step %1 of %2").arg(played).arg(playback_.length())};
    if (review_ && review_->dug) {
        if (solvedAfter_.first != played) {
            solvedAfter_ = {played,
                            catalog::bbbvSolvedIn(record().puzzle.board, record().settings.rules,
                                                  playback_.movesThatMatter())};
        }
        const Millis now = std::max(position(), Millis(0));
        figures << wording::figuresAt(
            now, solvedAfter_.second, review_->dug->bbbv,
            countClicks(std::span(record().history.moves).first(played), playback_.tracedBy(now)));
    }
    return wording::joined(figures);
}

void ReplayPage::redraw() {
    const Millis now = position();
    Picture picture = playback_.pictureAt(now);
    picture.header.seconds = static_cast<int>(std::max(now, Millis(0)) / Millis(1000));
    if (picture != panel().picture()) {
        showPicture(std::move(picture));
    }
    auto traced = playback_.hasPath() ? playback_.tracedBy(now) : std::span<const TracePoint>();
    if (!playing_ && (hints_->hinting() || hints_->oddsOn() || !remarksHere().empty())) {
        // A trail would hide the numbers that are being talked of.
        traced = {};
    }
    path_->follow(traced, now);
    timeline_->showMoment(now, playback_.played());
    showComment();
}

void ReplayPage::showComment() {
    const int played = playback_.played();
    Overlay overlay = hints_->overlay();
    if (review_ && !playing_ && !hints_->hinting()) {
        if (played + 1 >= playback_.length()) {
            overlay.marks = overlayOfLoss(*review_).marks;
        }
        for (const catalog::Remark& remark : remarksHere()) {
            const auto* dig = std::get_if<sweeper::JudgedDig>(&remark.what);
            const Move move = record().history.moves[played].move;
            if (dig != nullptr ? dig->verdict != sweeper::DigVerdict::Blunder
                               : move.kind == MoveKind::Try) {
                overlay.marks.push_back(
                    {dig != nullptr ? dig->cell : move.cell, Overlay::Tone::Evidence});
            }
            if (dig != nullptr && dig->safer && !dig->exploded) {
                overlay.marks.push_back({dig->safer->first, Overlay::Tone::Good});
            }
        }
    }
    panel().view().setOverlay(std::move(overlay));
    tray_->setWords(hints_->place().isEmpty() ? figures() : hints_->place(), comment(),
                    hints_->richWords());
    tray_->setHintName(mistakeHere() != nullptr && !hints_->hinting() ? tr("Show why")
                                                                      : hints_->buttonName());
}

} // namespace flagday::ui
