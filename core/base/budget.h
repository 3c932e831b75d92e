#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <stop_token>
#include <utility>

namespace flagday {

/// How the thread that waits for a solver stops it and follows its progress. Both are optional.
struct TaskControl {
    std::stop_token stop;
    /// Set to the thousandths of the budget spent.
    std::atomic<int>* progress = nullptr;
};

/// A solver's allowance, counted in steps and not in time so that its results repeat.
class Budget {
public:
    explicit Budget(std::int64_t steps, TaskControl control = {})
        : steps_(steps), control_(std::move(control)) {}

    /// False once the steps are used up or a stop was asked for. Call it for batches of work.
    bool spend(std::int64_t steps) {
        spent_ += steps;
        if (control_.progress != nullptr && steps_ > 0) {
            control_.progress->store(static_cast<int>(std::min(spent_, steps_) * 1000 / steps_),
                                     std::memory_order_relaxed);
        }
        return !exhausted();
    }

    /// Sets aside one in `parts` of the steps left, for a stage that may fail without ending the
    /// job.
    Budget share(int parts) {
        const std::int64_t steps = left() / parts;
        spend(steps);
        return Budget(steps, {control_.stop});
    }

    /// So many steps of its own, for work that the same stop ends.
    Budget beside(std::int64_t steps) const { return Budget(steps, {control_.stop}); }

    bool exhausted() const { return spent_ > steps_ || cancelled(); }
    bool cancelled() const { return control_.stop.stop_requested(); }
    std::int64_t left() const { return std::max<std::int64_t>(steps_ - spent_, 0); }

private:
    std::int64_t steps_;
    std::int64_t spent_ = 0;
    TaskControl control_;
};

} // namespace flagday
