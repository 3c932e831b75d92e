#include "core/formats/typed/size_line.h"

#include "core/formats/typed/rows.h"

#include <QRegularExpression>

namespace flagday::formats {
namespace {

constexpr int mostNumbers = 3;

/// Empty unless each line could state the size.
QList<int> numbersIn(std::span<const Line> lines) {
    constexpr int longestLine = 100;
    static const QRegularExpression form(
        R"(^(?:\d\h*[x×*]\h*(?=\d)|[\d\h,;:=/()[\]"“”#-]|\.$|size|board|grid|width|height|wide|high)"
        R"(|tall|rows?|col(?:umn)?s?|mines?|bombs?|with|and|by|[whmnrc])++$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression number(R"(\d+)");
    QList<int> numbers;
    for (const Line& line : lines) {
        const QString text = withoutPadding(line.text.left(longestLine));
        if (line.text.trimmed().size() > longestLine || !text.contains(number) ||
            !text.contains(form)) {
            return {};
        }
        for (const auto& match : number.globalMatch(text)) {
            numbers += match.capturedView().toInt();
        }
    }
    return numbers.size() > mostNumbers ? QList<int>() : numbers;
}

/// One number may be any of the three; of two, one may be the side of a square.
bool describes(QList<int> numbers, const catalog::Board& board) {
    const Size size = catalog::sizeOf(board);
    const int mines = catalog::minesOf(board);
    const auto are = [&](std::initializer_list<int> facts) {
        return std::ranges::is_permutation(numbers, facts);
    };
    return are({size.width, size.height}) || are({size.width, size.height, mines}) ||
           are({size.width}) || are({size.height}) || are({mines}) ||
           (size.width == size.height && are({size.width, mines}));
}

/// Whether a size explains these lines better than more rows do.
std::optional<Read<TypedGrid>> asSize(std::span<const Line> stated, std::span<const Line> grid,
                                      const Read<TypedGrid>& whole) {
    const QList<int> numbers = numbersIn(stated);
    if (numbers.isEmpty()) {
        return std::nullopt;
    }
    const auto inner = readGrid(grid);
    if (!inner) {
        const bool doubtful = inner.error().code == ReadError::Code::LabelsOrCells;
        return doubtful && !(whole && whole->wrongDigits == 0) ? std::optional(inner)
                                                               : std::nullopt;
    }
    const std::vector<Row> rows = splitRows(grid);
    const std::vector<Row> own = splitRows(stated);
    const bool apart = own.front().hasGaps() && std::ranges::none_of(rows, &Row::hasGaps);
    const bool unlikeRow = apart || (numbers.size() > 1 && countAmong(rows, u"0123456789") == 0);
    // One number alone may as well be what is left of a row.
    const bool mends = whole ? inner->wrongDigits < whole->wrongDigits
                             : numbers.size() > 1 || inner->wrongDigits == 0;
    if (describes(numbers, inner->board)) {
        return mends || unlikeRow ? std::optional(inner) : std::nullopt;
    }
    // With words in it, the line is a title, whatever it says.
    const bool crossed = countAmong(own, u"X") > 0 && inner->wrongDigits == 0;
    if (mends && numbers.size() > 1 && !numbers.contains(0) &&
        (crossed || (whole ? apart : unlikeRow)) &&
        countStrays(own, catalog::gameOf(inner->board)) == 0) {
        const Size size = catalog::sizeOf(inner->board);
        return ReadError{.code = ReadError::Code::SizeMismatch,
                         .place = stated[0].trimmed().place,
                         .text = withoutPadding(stated[0].text).simplified(),
                         .found = catalog::minesOf(inner->board),
                         .cell = {size.width, size.height}};
    }
    return std::nullopt;
}

} // namespace

bool couldStateSize(QStringView line) {
    return !numbersIn(std::array{Line{line}}).isEmpty();
}

Read<TypedGrid> readSizedGrid(std::span<const Line> lines) {
    const auto whole = readGrid(lines);
    const int most = std::min(mostNumbers, static_cast<int>(lines.size()) - 1);
    // Programming exercises end their input with a size of nothing.
    if (most > 1 && lines.back().text.trimmed() == u"0 0" && !whole) {
        if (auto grid = asSize(lines.first(1), lines.subspan(1, lines.size() - 2), whole)) {
            return *grid;
        }
    }
    for (int count = 1; count <= most; ++count) {
        if (auto grid = asSize(lines.first(count), lines.subspan(count), whole)) {
            return *grid;
        }
    }
    return most < 1 || numbersIn(lines.last(1)).size() < 2
               ? whole
               : asSize(lines.last(1), lines.first(lines.size() - 1), whole).value_or(whole);
}

} // namespace flagday::formats
