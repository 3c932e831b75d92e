#include "core/input/cell_choices.h"

#include <algorithm>
#include <iterator>

namespace flagday {
namespace {

constexpr std::size_t longestPlainLoop = 32;
constexpr std::ptrdiff_t bundleLength = 16;

std::vector<Choice> bundledIfLong(Choice::Kind kind, std::vector<Choice> stops) {
    if (stops.size() <= longestPlainLoop) {
        return stops;
    }
    std::vector<Choice> bundles;
    for (auto first = stops.begin(); first != stops.end();) {
        const auto last = std::ranges::next(first, bundleLength, stops.end());
        bundles.push_back(
            groupOfCells(kind, {std::move_iterator(first), std::move_iterator(last)}));
        first = last;
    }
    return bundles;
}

} // namespace

std::vector<Choice> cellChoices(std::span<const Cell> cells, Verb verb) {
    std::vector<Choice> stops;
    stops.reserve(cells.size());
    for (const Cell cell : cells) {
        stops.push_back({.kind = Choice::Kind::Cell, .action = Act{verb, cell}, .cells = {cell}});
    }
    return stops;
}

Choice groupOfCells(Choice::Kind kind, std::vector<Choice> members) {
    if (members.size() == 1) {
        return std::move(members.front());
    }
    Choice group{.kind = kind, .children = std::move(members)};
    for (const Choice& member : group.children) {
        group.cells.insert(group.cells.end(), member.cells.begin(), member.cells.end());
    }
    return group;
}

std::vector<Choice> rowChoices(std::span<const Cell> cells, Verb verb) {
    std::vector<Choice> rows;
    for (auto first = cells.begin(); first != cells.end();) {
        const auto last = std::ranges::upper_bound(first, cells.end(), first->y, {}, &Cell::y);
        rows.push_back(groupOfCells(
            Choice::Kind::Row, bundledIfLong(Choice::Kind::Row, cellChoices({first, last}, verb))));
        first = last;
    }
    return bundledIfLong(Choice::Kind::Board, std::move(rows));
}

std::vector<Choice> gridChoices(Size size, Verb verb) {
    std::vector<Cell> cells;
    for (const Cell cell : CellsOf(size)) {
        cells.push_back(cell);
    }
    return rowChoices(cells, verb);
}

} // namespace flagday
