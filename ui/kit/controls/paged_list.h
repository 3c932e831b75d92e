#pragma once

#include "core/base/grid.h"
#include "ui/kit/controls/stepper.h"

class QGridLayout;

namespace flagday::ui {

/// A long list that is shown a page at a time, which costs a switch fewer stops than scrolling.
/// Each entry's widget is made for that entry alone and is never reused, so whatever it acts on
/// stays the same however the list is turned or resized.
class PagedList : public QWidget {
    Q_OBJECT

public:
    struct Entry {
        /// Tells the same entry again after a reload, so that it keeps the focus.
        QString id;
        QWidget* widget;
    };

    struct Source {
        std::function<int()> count;
        /// Makes the entries from `first` up to, but not including, `end`.
        std::function<std::vector<Entry>(int first, int end)> entries;
        /// Makes what stands in place of an empty list. It is optional.
        std::function<QWidget*()> emptyNote;
    };

    /// The list is empty until the first reload.
    PagedList(const QString& name, Size grid, Source source);

    /// Turns the pages, and hides itself while there is only one. The owner places it.
    Stepper* pager() const { return pager_; }
    int columns() const { return grid_.width; }
    int first() const { return (pager_->value() - 1) * grid_.area(); }
    int end() const { return std::min(first() + grid_.area(), count_); }

    /// Reads the source again, and stays on the same page.
    void reload() { turnTo(first()); }
    /// Reads the source again, and shows the page of an entry. Returns its widget, if it has one.
    QWidget* turnTo(int index);
    /// Changes how many entries a page has. The entry with the focus stays in sight.
    void setGrid(Size grid);
    /// From now on, a narrow list has fewer columns, so that none is narrower than this.
    void fitColumns(double leastWidthInEms);

signals:
    void refilled();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// The place on the page of the entry that last had the focus, or -1.
    int focusedPlace() const;
    void placeEntries();

    Source source_;
    Size grid_;
    int mostColumns_;
    double leastWidthInEms_ = 0;
    int count_ = 0;
    std::vector<Entry> shown_;
    Stepper* pager_;
    QGridLayout* cells_;
};

} // namespace flagday::ui
