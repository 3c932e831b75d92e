#pragma once

#include "core/formats/lines.h"

#include <functional>
#include <span>
#include <vector>

namespace flagday::formats {

/// One cell of a typed grid, before anyone knows which game it belongs to.
struct Field {
    /// In upper case; null for a spreadsheet's empty field.
    QChar symbol;
    int column = 0;

    bool isEmpty() const { return symbol.isNull(); }
};

struct Row {
    Line source;
    std::vector<Field> fields;
    /// Its cells stand between tabs, commas or semicolons, so that some may be empty.
    bool delimited = false;
    /// Where a field holds a second character.
    std::optional<Place> crowded;

    int width() const { return static_cast<int>(fields.size()); }
    Place placeOf(const Field& field) const { return {source.place.line, field.column}; }
    /// The character that was typed for a field.
    QString typed(const Field& field) const;
};

/// More rows or fields than any board has, with room for a spreadsheet's margins. Splitting
/// stops there, so that an enormous input costs no more than a large board.
inline constexpr int gridCutoff = 1024;

/// Splits lines into rows at `/`, and rows into fields.
std::vector<Row> splitRows(std::span<const Line> lines);

/// Drops the empty fields and rows that are only layout. Where `emptyIsSafe`, they count as
/// cells unless the grid spells out every safe cell inside its margins.
void dropMargins(std::vector<Row>& rows, bool emptyIsSafe);

/// Whether a field may hold a symbol.
using SymbolTest = std::function<bool(QChar)>;

/// The row's first fault: a symbol that does not belong, a crowded field, or another width.
std::optional<ReadError> checkRow(const Row& row, int width, const SymbolTest& belongs);

/// The text of a line without the delimiters and quotes that a spreadsheet puts around it.
QString withoutPadding(QStringView line);

} // namespace flagday::formats
