#pragma once

#include "ui/kit/stepper.h"

namespace flagday::ui {

/// Turns the pages of a long list, which costs a switch fewer stops than scrolling would.
/// It hides itself while everything fits on one.
class Pager : public Stepper {
    Q_OBJECT

public:
    explicit Pager(int perPage);

    void setCount(int items);
    int perPage() const { return perPage_; }
    /// Turns to the page of an item, with so many on each page from now on.
    void turnTo(int item, int perPage);
    /// The items of the page shown are first() up to, but not including, end().
    int first() const { return (value() - 1) * perPage_; }
    int end() const { return std::min(first() + perPage_, items_); }

private:
    int pages() const { return std::max((items_ + perPage_ - 1) / perPage_, 1); }

    int perPage_;
    int items_ = 0;
};

} // namespace flagday::ui
