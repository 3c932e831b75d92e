#include "core/catalog/review.h"

#include "core/catalog/playback.h"

namespace flagday::catalog {
namespace {

/// Long is by the player's own pace, so that a scan's slow one is no pause.
std::vector<Remark> pausesIn(std::span<const TimedMove> moves) {
    constexpr Millis shortestPause{2000};
    constexpr int usualGapsInPause = 5;
    if (moves.size() < 2) {
        return {};
    }
    const auto gapBefore = [&](std::size_t move) { return moves[move].at - moves[move - 1].at; };
    std::vector<Millis> gaps;
    for (std::size_t move = 1; move < moves.size(); ++move) {
        gaps.push_back(gapBefore(move));
    }
    const auto usual = gaps.begin() + (std::ssize(gaps) - 1) / 2;
    std::ranges::nth_element(gaps, usual);
    std::vector<Remark> pauses;
    for (int move = 1; move < std::ssize(moves); ++move) {
        if (gapBefore(move) >= std::max(shortestPause, *usual * usualGapsInPause)) {
            pauses.push_back({move, Remark::Pause{gapBefore(move)}});
        }
    }
    return pauses;
}

} // namespace

std::optional<double> Review::rate() const {
    if (!dug || time <= Millis(0)) {
        return std::nullopt;
    }
    return dug->bbbvSolved / std::chrono::duration<double>(time).count();
}

std::optional<double> Review::efficiency() const {
    if (!dug || clicks.value_or(0) == 0) {
        return std::nullopt;
    }
    return dug->bbbvSolved / static_cast<double>(*clicks);
}

std::optional<Millis> Review::estimatedTime() const {
    if (!rate() || dug->bbbvSolved == 0 || outcome == Outcome::Won) {
        return std::nullopt;
    }
    return time * dug->bbbv / dug->bbbvSolved;
}

Review reviewOf(const Record& record, const TaskControl& control) {
    Playback playback(record);
    playback.seek(playback.length());
    Review review{playback.outcome(), record.history.elapsed, clicksIn(record.trace),
                  pausesIn(record.history.moves)};
    std::visit([&](const auto& board) { addToReview(review, board, record, control); },
               record.puzzle.board);
    std::ranges::stable_sort(review.remarks, {}, &Remark::move);
    return review;
}

} // namespace flagday::catalog
