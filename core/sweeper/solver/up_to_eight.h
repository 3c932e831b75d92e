#pragma once

#include <array>
#include <cassert>

namespace flagday::sweeper::solver {

/// Up to eight values without allocation. Nothing on a board has more neighbours than that.
class UpToEight {
public:
    void push(int value) {
        assert(size_ < std::ssize(values_));
        values_[size_++] = value;
    }
    int size() const { return size_; }
    int operator[](int index) const { return values_[index]; }
    int* begin() { return values_.data(); }
    int* end() { return values_.data() + size_; }
    const int* begin() const { return values_.data(); }
    const int* end() const { return values_.data() + size_; }

    friend bool operator==(const UpToEight&, const UpToEight&) = default;

private:
    int size_ = 0;
    std::array<int, 8> values_{};
};

} // namespace flagday::sweeper::solver
