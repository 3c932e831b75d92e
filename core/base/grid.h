#pragma once

#include "core/base/cell.h"

#include <algorithm>
#include <cassert>
#include <vector>

namespace flagday {

/// A rectangle of values, stored and iterated in reading order.
template <class T> class Grid {
public:
    Grid() = default;
    explicit Grid(Size size, const T& value = T{})
        : size_(size), values_(static_cast<std::size_t>(size.area()), value) {}

    Size size() const { return size_; }
    int width() const { return size_.width; }
    int height() const { return size_.height; }
    bool contains(Cell cell) const { return size_.contains(cell); }
    CellsOf cells() const { return CellsOf(size_); }
    Neighbours around(Cell cell) const { return {cell, size_}; }
    int count(const T& value) const { return static_cast<int>(std::ranges::count(values_, value)); }

    T& operator[](Cell cell) {
        assert(contains(cell));
        return values_[static_cast<std::size_t>(size_.indexOf(cell))];
    }
    const T& operator[](Cell cell) const {
        assert(contains(cell));
        return values_[static_cast<std::size_t>(size_.indexOf(cell))];
    }

    /// A grid of what `convert` makes of each value.
    template <class Convert> auto converted(Convert convert) const {
        Grid<std::invoke_result_t<Convert, T>> result(size_);
        std::ranges::transform(values_, result.begin(), convert);
        return result;
    }

    auto begin() { return values_.begin(); }
    auto end() { return values_.end(); }
    auto begin() const { return values_.begin(); }
    auto end() const { return values_.end(); }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    Size size_;
    std::vector<T> values_;
};

} // namespace flagday
