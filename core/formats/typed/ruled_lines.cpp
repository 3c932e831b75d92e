#include "core/formats/typed/ruled_lines.h"

#include <ranges>

namespace flagday::formats {
namespace {

bool drawsRule(const Field& field) {
    return QStringView(u"-+=:").contains(field.symbol) ||
           (field.symbol >= u'─' && field.symbol <= u'╿');
}

bool isRuled(const Row& row) {
    return !row.isBlank() && countFields({&row, 1}, std::not_fn(drawsRule)) == 0;
}

/// Dashes alone could also be safe cells.
bool isOnlyDashes(const Row& row) {
    return countAmong({&row, 1}, u"-") == countTyped({&row, 1}) && row.crowded() == nullptr;
}

/// Whether the other rows have dashes for safe cells, or have no safe cell of their own.
bool hasDashCells(const std::vector<Row>& rows) {
    bool spelled = false;
    for (const Row& row : rows | std::views::filter(std::not_fn(isRuled))) {
        if (countAmong({&row, 1}, u"-") > 0) {
            return true;
        }
        spelled |= countAmong({&row, 1}, u"*X@") < row.width();
    }
    return !spelled;
}

} // namespace

std::optional<ReadError> dropRules(std::vector<Row>& rows) {
    if (std::ranges::none_of(rows, isRuled)) {
        return std::nullopt;
    }
    // Markdown rules off a table's first row, and people leave that empty for want of a heading.
    if (rows.size() > 2 && isRuled(rows[1]) && rows[1].source.text.contains(u'|')) {
        const std::span<const Row> body = std::span(rows).subspan(2);
        if (rows[0].isBlank() && countTyped(body) < std::ssize(body) * rows[0].width()) {
            return ReadError{ReadError::Code::LabelsOrCells, {rows[0].source.place.line}};
        }
        rows.erase(rows.begin() + 1);
    }
    const bool dashCells = hasDashCells(rows);
    const auto isRule = [&](const Row& row) {
        return isRuled(row) && !(dashCells && isOnlyDashes(row));
    };
    const auto isLayout = [&](const Row& row) { return isRule(row) || row.fields.empty(); };
    rows.erase(std::ranges::find_if_not(rows | std::views::reverse, isLayout).base(), rows.end());
    rows.erase(rows.begin(), std::ranges::find_if_not(rows, isLayout));
    // A table rules off every row. A single rule may as well part two boards.
    if (2 * std::ranges::count_if(rows, isRule) + 1 == std::ssize(rows) && rows.size() > 1 &&
        !isOnlyDashes(rows[1])) {
        std::erase_if(rows, isRule);
    }
    return std::nullopt;
}

} // namespace flagday::formats
