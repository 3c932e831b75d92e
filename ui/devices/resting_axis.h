#pragma once

#include <cstdint>
#include <cstdlib>

namespace flagday::ui {

/// A pedal or a throttle rests at one end of its axis, and leaning towards that end means nothing.
/// SDL's own note of the resting place is no help, since it is zero for any device with two axes.
class RestingAxis {
public:
    explicit RestingAxis(std::int16_t atOpening)
        : rest_(std::abs(atOpening) > nearEnd ? atOpening : 0) {}

    std::int16_t leanAt(std::int16_t value) {
        // A stick that was held while it was plugged in springs from its end straight to the
        // middle.
        if (std::abs(last_) > nearEnd && std::abs(value) < nearMiddle && !travelled_) {
            rest_ = 0;
        }
        travelled_ |= std::abs(last_) > nearEnd && std::abs(value) <= nearEnd;
        last_ = value;
        return rest_ * value > 0 ? std::int16_t{} : value;
    }

private:
    static constexpr int nearEnd = INT16_MAX * 3 / 4;
    static constexpr int nearMiddle = INT16_MAX / 4;

    int rest_;
    int last_ = 0;
    bool travelled_ = false;
};

} // namespace flagday::ui
