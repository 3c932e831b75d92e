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
    bool emoji = false;
    /// What was typed for it in the row's source.
    std::uint8_t length = 0;
    int index = 0;
    /// How many cells, spaces and delimiters come before it, and how many delimiters alone.
    int slot = 0;
    int part = 0;

    bool isEmpty() const { return symbol.isNull(); }
    bool touches(const Field& next) const { return next.slot == slot + 1; }
};

struct Row {
    Line source;
    std::vector<Field> fields;
    /// Its cells stand between tabs, commas, semicolons or bars, so that some may be empty.
    bool delimited = false;
    /// Its cells, spaces and delimiters together.
    int slotCount = 0;

    int width() const { return static_cast<int>(fields.size()); }
    bool isBlank() const { return std::ranges::all_of(fields, &Field::isEmpty); }
    /// The first field that is not alone between its delimiters.
    const Field* crowded() const;
    /// Whether a field has the space between two delimiters to itself.
    bool holdsAlone(const Field& field) const {
        return delimited && std::ranges::count(fields, field.part, &Field::part) == 1;
    }
    /// Whether anything stands between two of its cells.
    bool hasGaps() const;
    Place placeOf(const Field& field) const { return source.placeOf(field.index); }
    QString typed(const Field& field) const;
};

inline constexpr QStringView starSymbols = u"*XM";
/// The ways to write a safe cell that has no number.
inline constexpr QStringView blankSymbols = u".0-";

inline bool isAmong(const Field& field, QStringView symbols) {
    return std::ranges::find(symbols, field.symbol) != symbols.end();
}

/// Whether a row is drawn as a rule or as the edge of a frame.
bool isRuled(const Row& row);
/// Such a rule could also be safe cells.
bool isOnlyDashes(const Row& row);

/// More rows or fields than any board has, with room for a spreadsheet's margins. Splitting
/// stops there, so that an enormous input costs no more than a large board.
inline constexpr int gridCutoff = 1024;

/// Splits lines into rows at `/`, and rows into fields. A line of spaces is a row with none.
std::vector<Row> splitRows(std::span<const Line> lines);

/// Whether splitting stopped before the last row.
bool isCutOff(std::span<const Line> lines, std::span<const Row> rows);

/// Drops the empty fields and rows that are only layout. Where `emptyIsSafe`, they count as
/// cells unless the grid spells out every safe cell inside its margins.
void dropMargins(std::vector<Row>& rows, bool emptyIsSafe);

/// How many fields that are not empty pass the test.
template <class Test> int countFields(std::span<const Row> rows, Test test) {
    int count = 0;
    for (const Row& row : rows) {
        count += static_cast<int>(std::ranges::count_if(
            row.fields, [&](const Field& field) { return !field.isEmpty() && test(field); }));
    }
    return count;
}

int countTyped(std::span<const Row> rows);
int countAmong(std::span<const Row> rows, QStringView symbols);
int countStrays(std::span<const Row> rows, GameId game);
bool hasDigits(std::span<const Row> rows);

GameId likelierGame(std::span<const Row> rows);
/// The first row's width, unless the next two agree that the first is the odd one out.
int usualWidth(std::span<const Row> rows);

/// Whether a field may hold a symbol.
using SymbolTest = std::function<bool(QChar)>;

/// The row's first fault: a symbol that does not belong, a crowded field, or another width.
std::optional<ReadError> checkRow(const Row& row, int width, const SymbolTest& belongs);

/// The text of a line without the delimiters and quotes that a spreadsheet puts around it.
QString withoutPadding(QStringView line);

} // namespace flagday::formats
