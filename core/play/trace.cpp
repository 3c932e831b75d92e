#include "core/play/trace.h"

#include <algorithm>

namespace flagday {
namespace {

/// Nearly an hour of unbroken movement, and a record of about 2 MiB.
constexpr std::size_t longestPath = 200'000;
/// How far back the press of a button is looked for.
constexpr int pointsInPress = 500;

TracePoint* lastButtonIn(Trace& trace) {
    const auto end = trace.rbegin() + std::min<std::ptrdiff_t>(std::ssize(trace), pointsInPress);
    const auto found = std::find_if(
        trace.rbegin(), end, [](const TracePoint& point) { return point.input != Input::Move; });
    return found == end ? nullptr : &*found;
}

} // namespace

Input inputOf(Move move, bool made) {
    return made                           ? Input::Click
           : move.kind == MoveKind::Dig   ? Input::IdleDig
           : move.kind == MoveKind::Chord ? Input::IdleChord
                                          : Input::IdleMark;
}

Input inputOf(Verb verb) {
    switch (verb) {
    case Verb::Use: return Input::IdleDig;
    case Verb::Aim: return Input::Aim;
    case Verb::AimAround: return Input::AimAround;
    default: return Input::Relax;
    }
}

void extend(Trace& trace, TracePoint point) {
    point.at = std::max(point.at, trace.empty() ? Millis(0) : trace.back().at);
    point.place = {std::clamp(point.place.x, -FinePlace::farthest, FinePlace::farthest),
                   std::clamp(point.place.y, -FinePlace::farthest, FinePlace::farthest)};
    if (point.input != Input::Move && point.input < Input::Click) {
        TracePoint* last = lastButtonIn(trace);
        const Input before = last == nullptr ? Input::Relax : last->input;
        if (point.input == Input::AimAround && before == Input::IdleMark) {
            // That was no click, but the first button of a chord.
            last->input = Input::Move;
        } else if (point.input == before ||
                   (point.input == Input::Relax && before == Input::Click)) {
            point.input = Input::Move;
        }
    }
    if (point.input == Input::Move && !trace.empty()) {
        if (trace.back().place == point.place || trace.size() >= longestPath) {
            return;
        }
        if (trace.back().input == Input::Move && trace.back().at == point.at) {
            trace.pop_back();
        }
    }
    trace.push_back(point);
}

ClickCounts countClicks(std::span<const TimedMove> moves, std::span<const TracePoint> trace) {
    ClickCounts counts;
    for (const TimedMove& timed : moves) {
        if (isGameMove(timed.move.kind)) {
            ++(timed.move.kind == MoveKind::Dig     ? counts.left
               : timed.move.kind == MoveKind::Chord ? counts.chord
                                                    : counts.right);
        }
    }
    counts.wasted = static_cast<int>(std::ranges::count_if(
        trace, [](const TracePoint& point) { return point.input > Input::Click; }));
    return counts;
}

std::optional<int> clicksIn(const Trace& trace) {
    const auto isClick = [](const TracePoint& point) { return point.input >= Input::Click; };
    return trace.empty() ? std::nullopt
                         : std::optional(static_cast<int>(std::ranges::count_if(trace, isClick)));
}

} // namespace flagday
