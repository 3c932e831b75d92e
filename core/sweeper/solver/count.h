#pragma once

#include <algorithm>
#include <cmath>

namespace flagday::sweeper::solver {

/// A number of layouts, with a double's precision and an exponent of its own. The biggest board
/// has up to 10^19572 layouts, and a count is 0 only when there is none.
class Count {
public:
    Count() = default;
    explicit Count(double value) : digits_(value) {}

    bool isZero() const { return digits_ == 0; }

    void addProduct(Count a, Count b) {
        const double product = a.digits_ * b.digits_;
        const int scale = a.scale_ + b.scale_;
        if (scale == scale_) {
            digits_ += product;
        } else if (product == 0) {
            return;
        } else if (scale > scale_ || isZero()) {
            digits_ = product + (isZero() ? 0 : digits_ * shrinkage(scale - scale_));
            scale_ = scale;
        } else {
            digits_ += product * shrinkage(scale_ - scale);
        }
        carry();
    }

    /// The factor must be positive.
    Count times(double factor) const {
        Count result = *this;
        result.digits_ *= factor;
        result.carry();
        if (result.digits_ < 1) {
            result.digits_ *= base;
            --result.scale_;
        }
        return result;
    }

    /// Neither may be zero. The quotient may round to 0 or to infinity.
    double over(Count divisor) const {
        return std::ldexp(digits_ / divisor.digits_, (scale_ - divisor.scale_) * baseBits);
    }

private:
    static constexpr int baseBits = 256;
    static constexpr double base = 0x1p256;

    /// A term three scales down is too small to change a sum.
    static double shrinkage(int counter) {
        return counter == 1 ? 1 / base : counter == 2 ? 1 / base / base : 0;
    }

    void carry() {
        while (digits_ >= base) {
            digits_ /= base;
            ++scale_;
        }
    }

    /// 0, or from 1 up to `base`. The value is digits * base^scale.
    double digits_ = 0;
    int scale_ = 0;
};

} // namespace flagday::sweeper::solver
