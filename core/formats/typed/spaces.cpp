#include "core/formats/typed/spaces.h"

#include <ranges>

namespace flagday::formats {
namespace {

constexpr QStringView mineSymbols = u"*XM9";

/// Where the visible cells lie, in slots.
struct Layout {
    int left = gridCutoff;
    int right = 0;
    /// 2 where a space also parts the cells.
    int pitch = 2;
    /// Every line is as long as the first, so that none has lost its last spaces.
    bool whole = true;

    int columns() const { return (right - left) / pitch + 1; }
};

Layout layoutOf(std::span<const Row> rows) {
    Layout layout;
    for (const Row& row : rows) {
        layout.whole &= row.slotCount == rows[0].slotCount;
        for (const Field& field : row.fields) {
            layout.pitch =
                layout.left == gridCutoff || (field.slot - layout.left) % 2 == 0 ? layout.pitch : 1;
            layout.left = std::min(layout.left, field.slot);
            layout.right = std::max(layout.right, field.slot);
        }
    }
    return layout;
}

/// A line that was all spaces may have been emptied on its way. So may every other line be empty.
std::vector<Row> withEmptyLines(std::span<const Row> rows) {
    const auto linesBetween = [](const Row& one, const Row& next) {
        return next.source.place.line - one.source.place.line - 1;
    };
    const bool doubleSpaced =
        std::ranges::adjacent_find(rows, [&](const Row& one, const Row& next) {
            return linesBetween(one, next) < 1;
        }) == rows.end();
    std::vector<Row> all;
    for (const Row& row : rows) {
        const int empty = all.empty() || doubleSpaced ? 0 : linesBetween(all.back(), row);
        all.insert(all.end(),
                   std::clamp(empty, 0, gridCutoff - std::min<int>(all.size(), gridCutoff)),
                   Row{row.source});
        all.push_back(row);
    }
    return all;
}

bool hasMineAt(std::span<const Row> rows, int slot) {
    return countFields(rows, [&](const Field& field) {
               return field.slot == slot && mineSymbols.contains(field.symbol);
           }) > 0;
}

void fillSpaces(Row& row, const Layout& layout, QChar blank) {
    std::vector<Field> fields(layout.columns(), {blank});
    for (const Field& field : row.fields) {
        fields[(field.slot - layout.left) / layout.pitch] = field;
    }
    row.fields = std::move(fields);
    row.delimited = false;
}

/// The rows from the first to the last that shows a cell, and the lines of spaces around them that
/// are as long.
std::span<const Row> visibleRows(std::span<const Row> rows) {
    const int length = std::ranges::find_if_not(rows, &Row::isBlank)->slotCount;
    const auto counts = [&](const Row& row) {
        return !row.isBlank() || (row.slotCount == length && length > 2);
    };
    return {std::ranges::find_if(rows, counts),
            std::ranges::find_if(rows | std::views::reverse, counts).base()};
}

} // namespace

std::optional<SpacedRows> withSpacesAsCells(const std::vector<Row>& typed) {
    const int cells = countTyped(typed);
    if (cells == 0 || countAmong(typed, u"*XM@123456789") < cells ||
        std::ranges::any_of(
            typed, [](const Row& row) { return row.delimited || row.slotCount > gridCutoff; })) {
        return std::nullopt;
    }
    std::vector<Row> rows = withEmptyLines(visibleRows(typed));
    Layout layout = layoutOf(rows);
    const int mines = countAmong(rows, mineSymbols);
    const bool numbered = mines > 0 && countAmong(rows, u"12345678") > 0;
    const bool holes = cells < layout.columns() * std::ssize(rows);
    const bool gaps = std::ranges::any_of(
        rows, [&](const Row& row) { return row.hasGaps() && layout.pitch == 1; });
    const bool spaces =
        std::ranges::any_of(rows, [](const Row& row) { return row.slotCount > row.width(); });
    // With no numbers to check them by, spaces are cells only for want of other safe ones.
    if (!spaces || (!numbered && !gaps && countAmong(rows, u"@") > 0) || (!numbered && !holes)) {
        return std::nullopt;
    }
    // A mine at the edge shows that no blank lies beyond it.
    const bool indented =
        layout.left >= layout.pitch && !(numbered && hasMineAt(rows, layout.left));
    const bool padded = layout.whole && rows[0].slotCount > layout.right + layout.pitch &&
                        !(numbered && hasMineAt(rows, layout.right));
    const Place place = rows[0].source.place;
    SpacedRows spaced;
    if (!numbered ? !layout.whole || layout.pitch == 2 : holes && indented && !layout.whole) {
        spaced.doubt = {ReadError::Code::UnclearSpaces, {place.line}};
    } else if (indented || (holes ? !layout.whole : padded)) {
        spaced.doubt = {ReadError::Code::UnsureEdges, {place.line}};
    }
    if (holes) {
        layout.left = indented ? layout.left % layout.pitch : layout.left;
        layout.right = padded ? rows[0].slotCount - 1 : layout.right;
    }
    for (Row& row : rows) {
        fillSpaces(row, layout, numbered || mines == 0 ? u'0' : u'.');
    }
    spaced.rows = std::move(rows);
    return spaced;
}

} // namespace flagday::formats
