#include "core/formats/grid_rows.h"

#include <algorithm>

namespace flagday::formats {
namespace {

constexpr QChar quote = u'"';

bool isPunctuation(QChar character) {
    return character == u',' || character == u';';
}

bool isPadding(QChar character) {
    return character.isSpace() || isPunctuation(character);
}

Row splitRow(const Line& line) {
    // Beside commas or semicolons, a tab is only white space.
    const bool punctuated = std::ranges::any_of(line.text, isPunctuation);
    Row row{line};
    int filled = 0;
    int inField = 0;
    for (qsizetype index = 0; index <= line.text.size() && row.width() < gridCutoff; ++index) {
        const bool atEnd = index == line.text.size();
        const QChar character = atEnd ? QChar() : line.text[index];
        const Place place = line.placeOf(index);
        if (atEnd || (punctuated ? isPunctuation(character) : character == u'\t')) {
            row.delimited |= !atEnd;
            if (inField == 0 && row.delimited) {
                row.fields.push_back({{}, place.column});
            }
            filled += std::exchange(inField, 0) > 0 ? 1 : 0;
        } else if (!character.isSpace() && character != quote) {
            const QChar symbol = character.isNull() ? QChar::ReplacementCharacter : character;
            row.fields.push_back({symbol.toUpper(), place.column});
            if (++inField > 1 && !row.crowded) {
                row.crowded = place;
            }
        }
    }
    if (row.crowded && filled <= 1) {
        // A whole row in one field: the delimiters around it only indent it.
        std::erase_if(row.fields, std::mem_fn(&Field::isEmpty));
        row.delimited = false;
        row.crowded.reset();
    }
    return row;
}

bool isBlankRow(const Row& row) {
    return std::ranges::all_of(row.fields, &Field::isEmpty);
}

/// The rows without blank ones, and without the empty fields that all of them begin or end with.
std::vector<Row> cropped(std::vector<Row> rows) {
    std::erase_if(rows, isBlankRow);
    std::ptrdiff_t indent = gridCutoff;
    for (Row& row : rows) {
        while (row.fields.back().isEmpty()) {
            row.fields.pop_back();
        }
        if (row.delimited) {
            indent = std::min(indent, std::ranges::find_if_not(row.fields, &Field::isEmpty) -
                                          row.fields.begin());
        }
    }
    for (Row& row : rows) {
        row.fields.erase(row.fields.begin(), row.fields.begin() + (row.delimited ? indent : 0));
    }
    return rows;
}

bool spellsOutSafeCells(const std::vector<Row>& rows) {
    bool spelled = false;
    for (const Row& row : rows) {
        if (row.width() != rows.front().width() ||
            std::ranges::any_of(row.fields, &Field::isEmpty)) {
            return false;
        }
        spelled |= std::ranges::any_of(
            row.fields, [](Field field) { return field.symbol == u'.' || field.symbol == u'0'; });
    }
    return spelled;
}

} // namespace

QString Row::typed(const Field& field) const {
    const QStringView rest = source.text.sliced(field.column - source.place.column);
    return rest.left(rest.front().isHighSurrogate() ? 2 : 1).toString();
}

std::vector<Row> splitRows(std::span<const Line> lines) {
    std::vector<Row> rows;
    for (const Line& line : lines) {
        for (qsizetype from = 0; from < line.text.size() && std::ssize(rows) < gridCutoff;) {
            const qsizetype slash = line.text.indexOf(u'/', from);
            const qsizetype end = slash < 0 ? line.text.size() : slash;
            if (Row row = splitRow(line.sliced(from, end - from)); row.width() > 0) {
                rows.push_back(std::move(row));
            }
            from = end + 1;
        }
    }
    return rows;
}

void dropMargins(std::vector<Row>& rows, bool emptyIsSafe) {
    const auto model = std::ranges::find_if(
        rows, [](const Row& row) { return row.delimited && !isBlankRow(row); });
    std::vector<Row> inner = cropped(rows);
    if (!emptyIsSafe || model == rows.end() || spellsOutSafeCells(inner)) {
        rows = std::move(inner);
        return;
    }
    std::erase_if(rows, [width = model->width()](const Row& row) {
        return row.width() != width && row.source.text.trimmed().isEmpty();
    });
}

std::optional<ReadError> checkRow(const Row& row, int width, const SymbolTest& belongs) {
    using enum ReadError::Code;
    const auto stray = std::ranges::find_if_not(row.fields, belongs, &Field::symbol);
    if (stray != row.fields.end()) {
        return stray->isEmpty() ? ReadError{EmptyField, row.placeOf(*stray)}
                                : ReadError{StrayCharacter, row.placeOf(*stray), row.typed(*stray)};
    }
    if (row.crowded) {
        return ReadError{CrowdedField, *row.crowded};
    }
    if (row.width() != width) {
        const Field& last = row.fields.back();
        const int column =
            row.width() > width ? row.fields[width].column : last.column + (last.isEmpty() ? 0 : 1);
        return ReadError{RaggedRow, {row.source.place.line, column}, {}, row.width(), width};
    }
    return std::nullopt;
}

QString withoutPadding(QStringView line) {
    while (!line.isEmpty() && isPadding(line.front())) {
        line = line.sliced(1);
    }
    while (!line.isEmpty() && isPadding(line.back())) {
        line.chop(1);
    }
    if (line.size() > 1 && line.front() == quote && line.back() == quote) {
        return line.sliced(1).chopped(1).toString().replace(QString(2, quote), quote);
    }
    return line.toString();
}

} // namespace flagday::formats
