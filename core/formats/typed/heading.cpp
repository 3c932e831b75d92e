#include "core/formats/typed/heading.h"

#include "core/formats/game_syntax.h"
#include "core/formats/typed/rows.h"
#include "core/formats/typed/size_line.h"

#include <QRegularExpression>

namespace flagday::formats {
namespace {

/// What the rows of a grid are like.
struct Model {
    GameId game;
    std::vector<Row> rows;
    int width = 0;
    bool marks = false;
    bool emoji = false;
    bool dashes = false;
    bool holes = false;

    explicit Model(std::span<const Line> grid) : rows(splitRows(grid)) {
        game = likelierGame(rows);
        dropMargins(rows, syntaxOf(game).emptyIsCell);
        width = rows.empty() ? 0 : usualWidth(rows);
        marks = std::ranges::any_of(rows, &Row::marks);
        emoji = countFields(rows, std::mem_fn(&Field::emoji)) > 0;
        dashes = countAmong(rows, u"-") > 0;
        holes = countAmong(rows, u"_") > 0;
    }

    bool isStray(const Field& field) const {
        return !field.isEmpty() &&
               (!syntaxOf(game).symbols.contains(field.symbol) || (field.emoji && !emoji) ||
                (field.symbol == u'-' && !dashes) || (field.symbol == holeSymbol && !holes));
    }
    int marksIn(const Row& row) const { return marks ? 0 : row.marks; }
    int straysIn(const Row& row) const {
        return countFields({&row, 1}, [this](const Field& one) { return isStray(one); }) +
               marksIn(row);
    }
};

bool isNumber(std::span<const Row> rows) {
    return countAmong(rows, u"0123456789") == countTyped(rows);
}

bool isLetter(const Field& field) {
    return field.symbol.isLetter() && field.symbol != u'X';
}

/// Whether the line has a field for each column, and a cell in one of them: `1,#REF!,0`.
bool hasFieldsOfRow(QStringView line, const Model& grid) {
    static const QRegularExpression delimiter("[,;\t]");
    const QStringList fields = line.left(gridCutoff).toString().toUpper().split(delimiter);
    return fields.size() == grid.width && std::ranges::any_of(fields, [&](const QString& field) {
               return field.size() == 1 && !grid.isStray({field.front()});
           });
}

/// Whether a whole row stands before a remark. A number is one only above numbers.
bool beginsWithRow(const Row& row, const Model& grid) {
    Row cells = row;
    std::erase_if(cells.fields, std::mem_fn(&Field::isEmpty));
    if (cells.width() <= grid.width) {
        return false;
    }
    const Field next = cells.fields[grid.width];
    cells.fields.resize(grid.width);
    return grid.straysIn(cells) == grid.marksIn(cells) &&
           cells.hasGaps() == grid.rows[0].hasGaps() &&
           (!hasDigits({&cells, 1}) || hasDigits(grid.rows)) &&
           (!isNumber({&cells, 1}) || isNumber(grid.rows)) &&
           !(cells.fields.back().touches(next) &&
             (next.symbol.isLetterOrNumber() || isNumber({&cells, 1})));
}

/// Whether a slip of the finger, or a symbol that we do not know, could have made this of a row.
bool couldBeMistyped(const Row& row, const Model& grid) {
    const int width = grid.width;
    const int strays = grid.straysIn(row);
    const int typed = countTyped({&row, 1}) + grid.marksIn(row);
    const bool wordless = std::ranges::none_of(row.fields, isLetter);
    if ((row.delimited && row.crowded() == nullptr && row.width() == width) ||
        (strays > 0 && beginsWithRow(row, grid))) {
        return true;
    }
    return (typed == width && (2 * strays <= width ||
                               (wordless && (grid.emoji || countAmong({&row, 1}, u".*") > 0)))) ||
           (typed == width + 1 && strays == 1) || (typed == width - 1 && 4 * strays <= typed);
}

} // namespace

Read<bool> isHeading(const Line& line, std::span<const Line> lines) {
    const Model grid(lines);
    const std::vector<Row> own = splitRows({&line, 1});
    if (grid.rows.empty() ||
        std::ranges::none_of(own, [&](const Row& row) { return grid.straysIn(row) > 0; })) {
        return false;
    }
    if (!hasFieldsOfRow(line.text, grid) &&
        !std::ranges::all_of(own, [&](const Row& row) { return couldBeMistyped(row, grid); })) {
        // Above a single row, a title leaves no board, and the line's fault as a row says more.
        return grid.rows.size() > 1;
    }
    for (const Row& row : own) {
        for (const Field& field : row.fields) {
            if (grid.isStray(field)) {
                return ReadError{ReadError::Code::TitleOrRow, row.placeOf(field), row.typed(field)};
            }
        }
    }
    return false;
}

bool isOrnament(const Line& line, std::span<const Line> lines) {
    const std::vector<Row> own = splitRows({&line, 1});
    if (countFields(own, std::mem_fn(&Field::emoji)) < std::max(countTyped(own), 1)) {
        return false;
    }
    const Model grid(lines);
    return !grid.emoji && countAmong(grid.rows, u"*XRB") > 0;
}

Read<std::optional<Line>> rowAfterWords(const Line& line, std::span<const Line> lines) {
    static const QRegularExpression boundary(R"((:\s+|\s*[`"“‘«]+\s*)|\s+)");
    static const QRegularExpression size(R"(^\d+ ?x ?\d+$)");
    const Model grid(lines);
    for (const auto& match : boundary.globalMatch(line.text.left(gridCutoff).toString())) {
        const Line tail = line.sliced(match.capturedEnd());
        const std::vector<Row> rows = splitRows({&tail, 1});
        const auto fits = [&](const Row& row) {
            return !grid.rows.empty() && row.width() == grid.width &&
                   grid.straysIn(row) == grid.marksIn(row) &&
                   row.hasGaps() == grid.rows[0].hasGaps();
        };
        // "Level 12" and "Board 3x3" are titles, and so may "Level: 12" be above digits.
        const bool number = isNumber(rows);
        const bool title =
            tail.text.toString().contains(size) ||
            (number && (!match.hasCaptured(1) || countAmong(grid.rows, u"0123456789") == 0));
        if (!rows.empty() && std::ranges::all_of(rows, fits) && !title &&
            !couldStateSize(line.text) &&
            countFields(splitRows(std::array{line.sliced(0, match.capturedEnd())}), isLetter) > 1) {
            if (match.hasCaptured(1) && !(number && grid.width < 4)) {
                return std::optional(tail);
            }
            return ReadError{ReadError::Code::RowInWords, tail.place};
        }
    }
    return std::optional<Line>();
}

} // namespace flagday::formats
