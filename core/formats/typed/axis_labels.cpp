#include "core/formats/typed/axis_labels.h"

#include <ranges>

#include <QStringList>

namespace flagday::formats {
namespace {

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

/// Three rows or more may also count from the bottom, as on a chessboard.
QList<QStringList> rowLabellings(std::span<const Row> rows, QStringView first) {
    QList<QStringList> all = labellings(static_cast<int>(rows.size()), first);
    for (const QStringList& labels : QList(rows.size() > 2 ? all : all.first(0))) {
        all << QStringList(labels.rbegin(), labels.rend());
    }
    return all;
}

void dropFields(Row& row, std::ptrdiff_t count) {
    const int dropped = row.fields[count - 1].slot + 2;
    row.fields.erase(row.fields.begin(), row.fields.begin() + count);
    row.slotCount -= dropped;
    for (Field& field : row.fields) {
        field.slot -= dropped;
    }
}

/// The `:` of `3: ` or the `.` of `3. `, once the label has been dropped.
bool beginsWithStop(const Row& row) {
    const auto& fields = row.fields;
    return fields.size() > 1 &&
           (fields[0].symbol == u':' ||
            (fields[0].symbol == u'.' && fields[0].slot < 0 && !fields[0].touches(fields[1])));
}

/// A bullet does not count, so only the gap after it tells it from the cells, which touch.
bool beginsWithBullet(const Row& row) {
    const auto& fields = row.fields;
    return row.width() > 2 && QStringView(u"-*+.").contains(fields[0].symbol) &&
           !fields[0].touches(fields[1]) && fields.back().slot - fields[1].slot == row.width() - 2;
}

/// Drops the blank rows, and gives what each of the others shows.
QStringList keepShowing(std::vector<Row>& rows) {
    std::erase_if(rows, std::mem_fn(&Row::isBlank));
    QStringList shown;
    std::ranges::transform(rows, std::back_inserter(shown), symbolsIn);
    return shown;
}

} // namespace

QString symbolsIn(const Row& row) {
    QString symbols;
    for (const Field& field : row.fields | std::views::filter(std::not_fn(&Field::isEmpty))) {
        symbols += field.symbol;
    }
    return symbols;
}

bool labelsColumns(const Row& row, int columns, bool corner) {
    const auto first = std::ranges::find_if_not(row.fields, &Field::isEmpty);
    const auto wordEnd = std::adjacent_find(first, row.fields.end(), std::not_fn(&Field::touches));
    const QString symbols = symbolsIn(row).mid(corner ? wordEnd - first + 1 : 0);
    return std::ranges::any_of(labellings(columns, symbols), [&](const QStringList& labels) {
        return labels.join("") == symbols;
    });
}

std::optional<std::vector<Row>> withoutLeftLabels(std::vector<Row> rows) {
    const QStringList shown = keepShowing(rows);
    if (rows.size() < 2) {
        return std::nullopt;
    }
    QList<QStringList> all = rowLabellings(rows, shown[0]);
    if (std::ranges::all_of(rows, beginsWithBullet)) {
        all << QStringList(shown.size(), shown[0].first(1));
    }
    const auto begins = [](const QString& row, const QString& one) { return row.startsWith(one); };
    for (const QStringList& labels : all) {
        if (std::ranges::equal(shown, labels, begins)) {
            for (qsizetype index = 0; Row & row : rows) {
                const auto label = std::ranges::find_if_not(row.fields, &Field::isEmpty);
                dropFields(row, label - row.fields.begin() + labels[index++].size());
            }
            if (std::ranges::all_of(rows, beginsWithStop)) {
                std::ranges::for_each(rows, [](Row& row) { dropFields(row, 1); });
            }
            return rows;
        }
    }
    return std::nullopt;
}

std::optional<std::vector<Row>> withoutRightLabels(std::vector<Row> rows) {
    const QStringList shown = keepShowing(rows);
    if (rows.size() < 2 ||
        std::ranges::any_of(rows, [](const Row& row) { return row.fields.back().isEmpty(); })) {
        return std::nullopt;
    }
    const auto ends = [](const QString& row, const QString& one) { return row.endsWith(one); };
    for (const QStringList& labels : rowLabellings(rows, {})) {
        if (std::ranges::equal(shown, labels, ends)) {
            for (qsizetype index = 0; Row & row : rows) {
                row.fields.resize(row.width() - labels[index++].size());
            }
            return rows;
        }
    }
    return std::nullopt;
}

} // namespace flagday::formats
