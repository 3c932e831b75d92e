#include "ui/kit/controls/flowing_row.h"

#include "ui/kit/controls/widgets.h"

namespace flagday::ui {

namespace {

/// An item that stretches gives up the rest of its width before the row breaks.
constexpr double keptWidthInEms = 13;

} // namespace

int FlowingRow::heightForWidth(int width) const {
    if (const auto known = heights_.find(width); known != heights_.end()) {
        return known->second;
    }
    const QMargins margins = contentsMargins();
    const std::vector<Line> lines = linesFor(width - margins.left() - margins.right());
    int height = margins.top() + margins.bottom() - spacing();
    for (const Line& line : lines) {
        height += line.height + spacing();
    }
    if (lines.empty()) {
        height = QHBoxLayout::hasHeightForWidth() ? QHBoxLayout::heightForWidth(width)
                                                  : QHBoxLayout::sizeHint().height();
    }
    return heights_[width] = height;
}

QSize FlowingRow::minimumSize() const {
    QSize size(0, 0);
    for (int index = 0; index < count(); ++index) {
        size = size.expandedTo(itemAt(index)->minimumSize());
    }
    return size.grownBy(contentsMargins());
}

void FlowingRow::setGeometry(const QRect& rect) {
    const QRect room = rect.marginsRemoved(contentsMargins());
    const std::vector<Line> lines = linesFor(room.width());
    if (lines.empty()) {
        QHBoxLayout::setGeometry(rect);
        return;
    }
    QLayout::setGeometry(rect); // NOLINT(bugprone-parent-virtual-call): it only notes the place
    const auto growing = static_cast<int>(std::ranges::count(lines, true, &Line::growsTaller));
    const int spare = std::max(rect.height() - heightForWidth(rect.width()), 0);
    int top = room.top();
    for (const Line& line : lines) {
        const int height = line.height + (line.growsTaller ? spare / growing : 0);
        int left = room.left();
        for (const Place& place : line.places) {
            place.item->setGeometry({left, top, place.width, height});
            left += place.width + (place.item->spacerItem() != nullptr ? 0 : spacing());
        }
        top += height + spacing();
    }
}

void FlowingRow::invalidate() {
    heights_.clear();
    QHBoxLayout::invalidate();
}

std::vector<FlowingRow::Line> FlowingRow::breakAt(int width) const {
    std::vector<Line> lines;
    for (int index = 0; index < count(); ++index) {
        QLayoutItem* item = itemAt(index);
        const bool spacer = item->spacerItem() != nullptr;
        if (item->isEmpty() && !spacer) {
            continue;
        }
        int wanted = isGrid() ? ems(cellWidthInEms_) : item->sizeHint().width();
        if (stretch(index) > 0 && !isGrid()) {
            wanted = std::min(wanted, ems(keptWidthInEms));
        }
        wanted = std::max(wanted, item->minimumSize().width());
        const int gap = spacer ? 0 : spacing();
        if (lines.empty() || (!spacer && lines.back().width + gap + wanted > width)) {
            lines.push_back({.width = -spacing()});
        }
        const bool springs = spacer && item->expandingDirections().testFlag(Qt::Horizontal);
        lines.back().places.push_back({item, wanted, springs ? 1 : stretch(index)});
        lines.back().width += gap + wanted;
    }
    return lines;
}

std::vector<FlowingRow::Line> FlowingRow::linesFor(int width) const {
    std::vector<Line> lines = breakAt(width);
    if (lines.size() < 2 && !isGrid()) {
        return {};
    }
    // The lines are evened out, because four and four look better than seven and one.
    for (int tried = width * 9 / 10; lines.size() > 1 && tried > width / 2;
         tried -= width / 10 + 1) {
        if (std::vector<Line> shorter = breakAt(tried); shorter.size() == lines.size()) {
            lines = std::move(shorter);
        }
    }
    // A row that is centred by a spring at each end has every line centred.
    const auto isSpring = [](const Place& place) {
        return place.weight > 0 && place.item->spacerItem() != nullptr;
    };
    if (lines.size() > 1 && isSpring(lines.front().places.front()) &&
        isSpring(lines.back().places.back())) {
        for (std::size_t index = 1; index < lines.size(); ++index) {
            lines[index - 1].places.push_back(lines.back().places.back());
            lines[index].places.insert(lines[index].places.begin(), lines.front().places.front());
        }
    }
    for (Line& line : lines) {
        fill(line, width);
    }
    return lines;
}

void FlowingRow::fill(Line& line, int width) const {
    int weights = 0;
    for (const Place& place : line.places) {
        weights += place.weight;
    }
    const bool evenly = weights == 0 || isGrid();
    weights = evenly ? static_cast<int>(line.places.size()) : weights;
    for (auto& [item, itemWidth, weight] : line.places) {
        itemWidth += (width - line.width) * (evenly ? 1 : weight) / weights;
        line.height =
            std::max(line.height, item->hasHeightForWidth() ? item->heightForWidth(itemWidth)
                                                            : item->sizeHint().height());
        line.growsTaller |= isGrid() || item->expandingDirections().testFlag(Qt::Vertical);
    }
}

} // namespace flagday::ui
