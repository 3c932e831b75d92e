#include "ui/board/rule_example.h"

#include "core/catalog/hint_solver.h"
#include "core/formats/native/record_text.h"
#include "core/formats/read.h"
#include "ui/board/view/route_painter.h"

namespace flagday::ui {
namespace {

/// Long enough to see what changed, and far within the flash limit.
constexpr Millis exampleFrameTime{900};
constexpr std::size_t exampleRuns = 4;

} // namespace

RuleExample::RuleExample(Context& context, const wording::RuleLine& rule)
    : PixelView({6, 5}, {}), context_(context) {
    setAccessibleName(tr("Example"));
    catalog::GameSnapshot snapshot{formats::read(rule.board)->puzzles.front().board};
    for (const QString& move : QString(rule.moves).split(';')) {
        snapshot.moves.push_back(formats::readMove(QString("0 " + move)).value().move);
    }
    const Route route = catalog::routeOf(snapshot);
    const auto game = catalog::startGame(snapshot.board, snapshot.rules);
    for (const Move move : snapshot.moves) {
        Frame frame{game->picture({.cursor = move.cell})};
        if (route.empty()) {
            frame.picture.pointer = move.kind == MoveKind::Flag ? Pointer::Flag : Pointer::Broom;
        } else {
            frame.route = {route.at(frames_.size())};
        }
        frames_.push_back(std::move(frame));
        game->play(move);
    }
    const Frame last{game->picture({.cursor = snapshot.moves.back().cell})};
    still_ = route.empty() ? last : Frame{frames_.front().picture, route};
    // The last frame is shown twice, for a pause before the example begins again.
    frames_.insert(frames_.end(), 2, last);
    display(still_);
}

void RuleExample::play() {
    framesPlayed_ = 0;
    advance();
}

void RuleExample::showEvent(QShowEvent* /*event*/) {
    play();
}

void RuleExample::hideEvent(QHideEvent* /*event*/) {
    nextFrame_.cancel();
}

void RuleExample::advance() {
    if (framesPlayed_ == exampleRuns * frames_.size() ||
        context_.preferences.get(setting::reduceMotion)) {
        display(still_);
        return;
    }
    display(frames_[framesPlayed_++ % frames_.size()]);
    nextFrame_.setIn(exampleFrameTime);
}

void RuleExample::display(const Frame& frame) {
    shown_ = frame;
    setPainter([this](QSize room) {
        return paintWithRoute(shown_.picture, shown_.route, room, context_.preferences.look());
    });
}

} // namespace flagday::ui
