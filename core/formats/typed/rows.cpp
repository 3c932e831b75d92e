#include "core/formats/typed/rows.h"

#include "core/catalog/games.h"
#include "core/formats/grid/game_syntax.h"
#include "core/formats/limits.h"
#include "core/formats/typed/symbols.h"

#include <ranges>

namespace flagday::formats {
namespace {

constexpr QChar quote = u'"';

bool isPunctuation(QChar character) {
    return character == u',' || character == u';';
}

bool isPadding(QChar character) {
    return character.isSpace() || isPunctuation(character);
}

bool isBar(QChar character) {
    return character == u'|' || character == u'│' || character == u'┃' || character == u'║';
}

/// Chat programs hide a spoiler between pairs of bars, where a table has single ones.
bool hasSingleBar(const Line& line) {
    return line.text.count(u'|') > 0 && line.text.toString().remove("||").contains(u'|');
}

/// Without the bars that frame a row of a table, and any quotes outside them.
Line insideBars(const Line& line) {
    const auto shows = [](QChar one) { return !one.isSpace() && !isQuote(one); };
    const QStringView text = line.text;
    const auto* first = std::ranges::find_if(text, shows);
    const auto* begin = first != text.end() && isBar(*first) ? first + 1 : text.begin();
    const auto* last = std::find_if(text.rbegin(), text.rend(), shows).base();
    const auto* end = last > begin && isBar(last[-1]) ? last - 1 : text.end();
    return line.sliced(begin - text.begin(), end - begin);
}

/// Beside commas or semicolons, or else bars, a tab is only white space.
QStringView delimitersOf(QStringView row, bool spoilers) {
    if (std::ranges::any_of(row, isPunctuation)) {
        return u",;";
    }
    return !spoilers && std::ranges::any_of(row, isBar) ? u"|│┃║" : u"\t";
}

Spelling inSpoilers(QStringView row, qsizetype index) {
    const QStringView rest = row.sliced(index);
    if (rest.startsWith(u"|| ||") && row.first(index).count(u'|') % 4 == 0) {
        return {u".", 5};
    }
    return rest.startsWith(u"||") ? Spelling{u"", 2} : spellingAt(row, index);
}

Row splitRow(const Line& line, bool spoilers) {
    Row row{spoilers ? line : insideBars(line)};
    const QStringView text = row.source.text;
    const QStringView delimiters = delimitersOf(text, spoilers);
    int part = 0;
    const auto endPart = [&](int index) {
        if (row.delimited && (row.fields.empty() || row.fields.back().part < part)) {
            row.fields.push_back({.index = index, .slot = row.slotCount++, .part = part});
        }
        ++part;
    };
    for (int index = 0; index < text.size() && row.width() < gridCutoff;) {
        const auto [cells, length, emoji] =
            spoilers ? inSpoilers(text, index) : spellingAt(text, index);
        for (const QChar cell : cells) {
            if (std::ranges::find(delimiters, cell) != delimiters.end()) {
                row.delimited = true;
                endPart(index);
            } else if (!cell.isSpace()) {
                row.fields.push_back({cell.isNull() ? QChar::ReplacementCharacter : cell.toUpper(),
                                      emoji, static_cast<std::uint8_t>(length), index,
                                      row.slotCount, part});
            }
            ++row.slotCount;
        }
        index += length;
    }
    endPart(static_cast<int>(text.size()));
    return row;
}

/// Around a whole row in one field, delimiters only indent it.
void dropIndent(Row& row) {
    auto filled = row.fields | std::views::filter(std::not_fn(&Field::isEmpty));
    if (row.crowded() != nullptr &&
        std::ranges::all_of(
            filled, [part = row.crowded()->part](const Field& one) { return one.part == part; })) {
        std::erase_if(row.fields, std::mem_fn(&Field::isEmpty));
        row.delimited = false;
    }
}

/// The rows without blank ones, and without the empty fields that all of them begin or end with.
std::vector<Row> cropped(std::vector<Row> rows) {
    std::erase_if(rows, std::mem_fn(&Row::isBlank));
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
        spelled |= countAmong({&row, 1}, blankSymbols) > 0;
    }
    return spelled;
}

} // namespace

const Field* Row::crowded() const {
    const auto first = std::ranges::adjacent_find(fields, {}, &Field::part);
    return delimited && first != fields.end() ? &*std::next(first) : nullptr;
}

bool Row::hasGaps() const {
    return !fields.empty() && fields.back().slot - fields.front().slot >= width();
}

QString Row::typed(const Field& field) const {
    return source.text.sliced(field.index, field.length).toString();
}

bool isRuled(const Row& row) {
    return !row.isBlank() && std::ranges::all_of(row.fields, [](const Field& field) {
        return field.isEmpty() || isAmong(field, u"-+=:") ||
               (field.symbol >= u'─' && field.symbol <= u'╿');
    });
}

bool isOnlyDashes(const Row& row) {
    return countAmong({&row, 1}, u"-") == countTyped({&row, 1}) && row.crowded() == nullptr;
}

bool isCutOff(std::span<const Line> lines, std::span<const Row> rows) {
    qsizetype length = 0;
    for (const Line& line : lines) {
        length += line.text.size();
    }
    return length > longestMessage || std::ssize(rows) >= gridCutoff ||
           std::ssize(lines) >= gridCutoff;
}

std::vector<Row> splitRows(std::span<const Line> lines) {
    const bool table = std::ranges::any_of(lines, [](const Line& line) {
        return line.text.trimmed().startsWith(u'|') && hasSingleBar(line);
    });
    std::vector<Row> rows;
    qsizetype room = longestMessage;
    for (Line rest : lines) {
        rest.text.truncate(std::min(room, rest.text.size()));
        room -= rest.text.size();
        const bool spoilers = !table && rest.text.contains(u"||") && !hasSingleBar(rest);
        while (!rest.text.isEmpty() && std::ssize(rows) < gridCutoff) {
            const qsizetype end = std::ranges::find(rest.text, u'/') - rest.text.begin();
            if (end > 0) {
                rows.push_back(splitRow(rest.sliced(0, end), spoilers));
            }
            rest = rest.sliced(std::min(end + 1, rest.text.size()));
        }
    }
    return rows;
}

void dropMargins(std::vector<Row>& rows, bool emptyIsSafe) {
    std::erase_if(rows, [](const Row& row) { return row.fields.empty(); });
    std::ranges::for_each(rows, dropIndent);
    const auto model =
        std::ranges::find_if(rows, [](const Row& row) { return row.delimited && !row.isBlank(); });
    std::vector<Row> inner = cropped(rows);
    if (!emptyIsSafe || model == rows.end() || spellsOutSafeCells(inner)) {
        rows = std::move(inner);
        return;
    }
    std::erase_if(rows, [width = model->width()](const Row& row) {
        return row.width() != width && row.source.text.trimmed().isEmpty();
    });
}

int countTyped(std::span<const Row> rows) {
    return countFields(rows, [](const Field&) { return true; });
}

int countAmong(std::span<const Row> rows, QStringView symbols) {
    return countFields(rows, [symbols](const Field& field) { return isAmong(field, symbols); });
}

int countStrays(std::span<const Row> rows, GameId game) {
    return countTyped(rows) - countAmong(rows, syntaxOf(game).symbols);
}

bool hasDigits(std::span<const Row> rows) {
    return countAmong(rows, u"123456789") > 0;
}

/// Of two that are as likely, the later: a grid of nothing but `@` and empty fields is Sweeper's.
GameId likelierGame(std::span<const Row> rows) {
    return std::ranges::min(
               std::views::reverse(catalog::games()), {},
               [&](const catalog::GameInfo& game) { return countStrays(rows, game.id); })
        .id;
}

int usualWidth(std::span<const Row> rows) {
    return rows[rows.size() > 2 && rows[1].width() == rows[2].width() ? 1 : 0].width();
}

std::optional<ReadError> checkRow(const Row& row, int width, const SymbolTest& belongs) {
    using enum ReadError::Code;
    const auto stray = std::ranges::find_if_not(row.fields, belongs, &Field::symbol);
    if (stray != row.fields.end()) {
        return stray->isEmpty() ? ReadError{EmptyField, row.placeOf(*stray)}
                                : ReadError{StrayCharacter, row.placeOf(*stray), row.typed(*stray)};
    }
    if (const Field* crowded = row.crowded()) {
        return ReadError{CrowdedField, row.placeOf(*crowded)};
    }
    if (row.width() != width) {
        const Field& last = row.fields.back();
        const int index = row.width() > width ? row.fields[width].index : last.index + last.length;
        return ReadError{RaggedRow, row.source.placeOf(index), {}, row.width(), width};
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
