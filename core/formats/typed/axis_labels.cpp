#include "core/formats/typed/axis_labels.h"

#include "core/formats/game_syntax.h"
#include "core/formats/typed/ruled_lines.h"

#include <ranges>

namespace flagday::formats {
namespace {

/// Two cells often count by chance.
constexpr int fewestTelling = 3;

QString symbolsIn(const Row& row) {
    QString symbols;
    for (const Field& field : row.fields | std::views::filter(std::not_fn(&Field::isEmpty))) {
        symbols += field.symbol;
    }
    return symbols;
}

/// A spreadsheet's column: A to Z, then AA.
QString letterLabel(int index) {
    constexpr int letters = 26;
    return (index < letters ? QString() : letterLabel(index / letters - 1)) +
           QChar(u'A' + index % letters);
}

/// Each way to label so many rows or columns. `first` may begin with a letter that all of them
/// have, as in `c1`.
QList<QStringList> labellings(int count, QStringView first) {
    const QString prefix = first.size() > 1 && first[0].isLetter() && first[1].isDigit()
                               ? first.first(1).toString()
                               : QString();
    QList<QStringList> all(1);
    for (int index = 0; index < count; ++index) {
        all.front() += letterLabel(index);
    }
    for (const int from : {0, 1}) {
        QStringList plain;
        QStringList padded;
        QStringList units;
        for (int number = from; number < from + count; ++number) {
            plain += prefix + QString::number(number);
            padded += QString::number(number).rightJustified(2, u'0');
            units += plain.back().back();
        }
        all << plain << padded << units;
    }
    return all;
}

/// Rows also count from the bottom, as on a chessboard.
QList<QStringList> rowLabellings(std::span<const Row> rows, QStringView first) {
    QList<QStringList> all = labellings(static_cast<int>(rows.size()), first);
    for (const QStringList& labels : QList(rows.size() < fewestTelling ? all.first(0) : all)) {
        all << QStringList(labels.rbegin(), labels.rend());
    }
    return all;
}

bool labelsSoMany(QStringView symbols, int columns) {
    return std::ranges::any_of(labellings(columns, symbols), [&](const QStringList& labels) {
        return labels.join("") == symbols;
    });
}

/// Labels with gaps between them are plainly no part of such rows.
bool lookUnlikeLabels(std::span<const Row> rows) {
    return std::ranges::none_of(rows, &Row::hasGaps) || !hasDigits(rows);
}

/// Drops the first fields of a row, and says whether a gap follows them.
bool dropFields(Row& row, std::ptrdiff_t count) {
    const auto end = row.fields.begin() + count;
    const int slot = std::prev(end)->slot;
    const bool gap = end == row.fields.end() || !std::prev(end)->touches(*end);
    row.fields.erase(row.fields.begin(), end);
    row.slotCount -= slot + 2;
    for (Field& field : row.fields) {
        field.slot -= slot + 2;
    }
    return gap;
}

/// The `:` of `3: ` or the `.` of `3. `, where a label ends at `slot`.
bool beginsWithStop(const Row& row) {
    const auto& fields = row.fields;
    return fields.size() > 1 &&
           (fields[0].symbol == u':' ||
            (fields[0].symbol == u'.' && fields[0].slot < 0 && !fields[0].touches(fields[1])));
}

/// Nothing unless each row begins with its label; else whether those stand apart.
std::optional<bool> dropLabels(std::vector<Row>& rows, const QStringList& labels) {
    if (!std::ranges::equal(rows, labels, [](const Row& row, const QString& label) {
            return symbolsIn(row).startsWith(label);
        })) {
        return std::nullopt;
    }
    bool gaps = true;
    for (qsizetype index = 0; Row & row : rows) {
        const auto label = std::ranges::find_if_not(row.fields, &Field::isEmpty);
        gaps &=
            dropFields(row, std::min<qsizetype>(label - row.fields.begin() + labels[index++].size(),
                                                row.width()));
    }
    if (std::ranges::all_of(rows, beginsWithStop)) {
        std::ranges::for_each(rows, [](Row& row) { dropFields(row, 1); });
        return true;
    }
    return (gaps && (lookUnlikeLabels(rows) || labels.contains("A"))) ||
           countAmong(rows, u"RB") > 0;
}

/// Whether a gap parts the first cell of each row from the others, which touch.
bool hasMargin(std::span<const Row> rows) {
    return std::ranges::all_of(rows, [](const Row& row) {
        const auto& fields = row.fields;
        return row.isBlank() ||
               (row.width() > 2 && !fields[0].isEmpty() && !fields[0].touches(fields[1]) &&
                fields.back().slot - fields[1].slot == row.width() - 2);
    });
}

std::optional<bool> dropLeftLabels(std::vector<Row>& rows) {
    const QString first = symbolsIn(rows.front());
    for (const QStringList& labels : rowLabellings(rows, first)) {
        if (const auto apart = dropLabels(rows, labels)) {
            return apart;
        }
    }
    // A list's bullets do not count, so only the gap after them tells them from cells.
    const bool bullets = QStringView(u"-*+.").contains(first[0]) && hasMargin(rows);
    return bullets ? dropLabels(rows, QStringList(std::ssize(rows), first[0])) : std::nullopt;
}

bool dropRightLabels(std::vector<Row>& rows) {
    const auto endsInLabel = [](const Row& row, const QString& label) {
        return !row.fields.empty() && !row.fields.back().isEmpty() &&
               symbolsIn(row).endsWith(label);
    };
    for (const QStringList& labels : rowLabellings(rows, {})) {
        if (std::ranges::equal(rows, labels, endsInLabel)) {
            for (qsizetype index = 0; Row & row : rows) {
                row.fields.resize(row.width() - labels[index++].size());
            }
            return true;
        }
    }
    return false;
}

/// Two such rows may count 0, 1 by chance.
bool isBinary(std::span<const Row> rows) {
    return countAmong(rows, u"01@") == countTyped(rows);
}

/// Whether a row labels the columns of a grid. Above labels of the rows it may have one more, or
/// any word.
bool labelsColumns(const Row& row, std::vector<Row> grid, bool hasCorner) {
    dropMargins(grid, syntaxOf(likelierGame(grid)).emptyIsCell);
    if (grid.empty() || usualWidth(grid) < 2) {
        return false;
    }
    const int width = usualWidth(grid);
    const QString symbols = symbolsIn(row);
    const auto corner = std::ranges::find_if_not(row.fields, &Field::isEmpty);
    const auto cornerEnd =
        std::adjacent_find(corner, row.fields.end(), std::not_fn(&Field::touches));
    return labelsSoMany(symbols, width) ||
           labelsSoMany(symbols, std::clamp(grid.front().slotCount, width, gridCutoff)) ||
           (hasCorner && (labelsSoMany(symbols, width + 1) ||
                          labelsSoMany(symbols.mid(cornerEnd - corner + 1), width)));
}

/// The grid between so many lines of labels above and below, if that is what those are.
std::optional<Unlabelled> between(std::span<const Row> all, int above, int below) {
    std::vector<Row> rows(all.begin() + above, all.end() - below);
    if (dropRules(rows)) {
        return std::nullopt;
    }
    std::vector<Row> inner = rows;
    std::erase_if(inner, std::mem_fn(&Row::isBlank));
    const bool sides = inner.size() > 1 &&
                       !(above > 0 && isBinary(rows) && labelsColumns(all[above - 1], rows, false));
    const auto left = sides ? dropLeftLabels(inner) : std::nullopt;
    const bool right = sides && (left || inner.size() >= fewestTelling) && !isBinary(inner) &&
                       dropRightLabels(inner);
    if (left || right) {
        rows = std::move(inner);
    }
    const int edges = (above > 0 ? 1 : 0) + below + (left ? 1 : 0) + (right ? 1 : 0);
    if (edges == 0 || (above > 0 && !labelsColumns(all[above - 1], rows, left.has_value())) ||
        (below > 0 && !labelsColumns(all.back(), rows, left.has_value())) ||
        (below > 0 && (above > 0 ? symbolsIn(all.back()) != symbolsIn(all[above - 1])
                                 : countTyped(all.last(1)) < fewestTelling))) {
        return std::nullopt;
    }
    const Row& first = below > 0 ? all.back() : all.front();
    const bool spacedLine = above + below > 0 && first.hasGaps() &&
                            (lookUnlikeLabels(rows) || symbolsIn(first).startsWith(u'A'));
    const bool few =
        (above + below > 0 ? countTyped({&first, 1}) : std::ssize(rows)) < fewestTelling;
    const Evidence evidence = edges > 1 || left.value_or(false) || spacedLine ? Evidence::SetApart
                              : few                                           ? Evidence::Slight
                                                                              : Evidence::Counting;
    return Unlabelled{std::move(rows), evidence, first.source.trimmed().place};
}

/// Whether a header may be in two lines, of tens and of units.
bool beginsWithTens(std::span<const Row> rows) {
    return rows.size() > 1 && symbolsIn(rows[1]).contains("890") &&
           countAmong(rows.first(1), u"0123456789") == rows[0].width();
}

} // namespace

bool looksLabelled(std::span<const Row> rows) {
    const auto beginsEmpty = [](const Row& row) {
        return !row.fields.empty() && row.fields[0].isEmpty();
    };
    return hasMargin(rows) ||
           (beginsEmpty(rows[0]) && std::ranges::count_if(rows, beginsEmpty) == 1);
}

std::optional<Unlabelled> withoutLabels(const std::vector<Row>& rows) {
    const auto top = std::ranges::find_if_not(rows, &Row::isBlank);
    const auto bottom = std::ranges::find_if_not(rows.rbegin(), rows.rend(), &Row::isBlank).base();
    const int header = beginsWithTens({top, rows.end()}) ? 2 : 1;
    for (const auto& [above, below] : {std::pair{header, 1}, {header, 0}, {0, 1}, {0, 0}}) {
        if (bottom - top > above + below) {
            const std::span all(above > 0 ? top : rows.begin(), below > 0 ? bottom : rows.end());
            if (auto inner = between(all, above, below)) {
                return inner;
            }
        }
    }
    return std::nullopt;
}

} // namespace flagday::formats
