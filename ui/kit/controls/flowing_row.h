#pragma once

#include <QHBoxLayout>

#include <map>

namespace flagday::ui {

/// A row that breaks into lines of about equal length when it is too narrow for its items.
class FlowingRow final : public QHBoxLayout {
public:
    /// With `cellWidthInEms`, it is a grid of equal cells, none narrower than that.
    explicit FlowingRow(double cellWidthInEms = 0) : cellWidthInEms_(cellWidthInEms) {}

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    int minimumHeightForWidth(int width) const override { return heightForWidth(width); }
    QSize minimumSize() const override;
    void setGeometry(const QRect& rect) override;
    void invalidate() override;

private:
    struct Place {
        QLayoutItem* item;
        int width;
        /// Its share of the spare width of its line.
        int weight;
    };
    struct Line {
        std::vector<Place> places;
        int width = 0;
        int height = 0;
        bool growsTaller = false;
    };

    bool isGrid() const { return cellWidthInEms_ > 0; }
    std::vector<Line> breakAt(int width) const;
    /// Returns no lines if all the items fit in one, which QHBoxLayout then lays out.
    std::vector<Line> linesFor(int width) const;
    void fill(Line& line, int width) const;

    double cellWidthInEms_;
    /// Heights are cached, because nested rows ask for the same ones many times.
    mutable std::map<int, int> heights_;
};

} // namespace flagday::ui
