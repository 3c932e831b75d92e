#include "core/formats/typed/inline_grid.h"

#include "core/formats/typed/prose.h"
#include "core/formats/typed/rows.h"
#include "core/formats/typed/symbols.h"

#include <QRegularExpression>

namespace flagday::formats {
namespace {

bool opensList(QChar character) {
    return character == u'[' || character == u'{' || character == u'(';
}

bool closesList(QChar character) {
    return character == u']' || character == u'}' || character == u')';
}

/// Whether another list follows after a comma, as where the outer brackets were left off.
bool listsGoOn(QStringView rest) {
    const auto shows = [](QChar one) { return !one.isSpace() && one != filler; };
    const auto* comma = std::ranges::find_if(rest, shows);
    const auto* next = comma == rest.end() ? comma : std::find_if(comma + 1, rest.end(), shows);
    return next != rest.end() && *comma == u',' && opensList(*next);
}

std::vector<Line> stringsIn(Line list) {
    std::vector<Line> strings;
    while (std::ssize(strings) < gridCutoff) {
        const auto* open = std::ranges::find_if(list.text, isQuote);
        const auto* close =
            std::find_if(std::min(open + 1, list.text.end()), list.text.end(), isQuote);
        if (close == list.text.end()) {
            break;
        }
        strings.push_back(list.sliced(open + 1 - list.text.begin(), close - open - 1));
        list = list.sliced(close + 1 - list.text.begin());
    }
    return strings;
}

/// Without the comma that may follow the last cell.
Line rowOfList(const Line& list) {
    const Line cells = list.trimmed();
    return cells.sliced(0, cells.text.size() - (cells.text.endsWith(u',') ? 1 : 0));
}

std::optional<Read<InlineGrid>> findList(const QString& text, const Line& all) {
    static const QRegularExpression opening(
        R"([[{(][\s\x{feff}]*+(?:[[{(]|["'“‘][^"'”’,]{2,}+["'”’]\s*+,)|\[[^][]*+]\s*+,[\s\x{feff}]*+\[)");
    static const QRegularExpression key(R"(["'”’]\s*:\s*$)");
    const auto match = opening.match(text);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const auto list = readList(all.sliced(match.capturedStart()));
    const QStringView first = list && !list->rows.empty()
                                  ? list->rows[0].text
                                  : all.text.mid(match.capturedStart(), gridCutoff);
    if (isProse(first) || (list && list->rows.size() < 2)) {
        return std::nullopt;
    }
    // Under a key that we do not know, it may be anything, such as the places of the mines.
    // A start beside the list would be lost.
    return text.first(match.capturedStart()).right(gridCutoff).contains(key) ||
                   text.contains("start:")
               ? ReadError{ReadError::Code::NotABoard}
               : list;
}

std::optional<Read<InlineGrid>> findSlashedRows(const QString& text, const Line& all) {
    static const QRegularExpression word(
        R"((?<![[:alnum:]/@])[RB@]++(?: ?/ ?[RB@]++)++(?![[:alnum:]/]))"
        R"(|(?<![[:alnum:]/*.@…])[X*.@…\d]++(?: ?/ ?[X*.@…\d]++)++(?![[:alnum:]/]))",
        QRegularExpression::CaseInsensitiveOption);
    // A date is not a board.
    static const QRegularExpression telling(R"([*@]|\.x|x\.|[01]{3}/[01]{3})");
    static const QRegularExpression onlyMarks(
        R"(^[\s\x{feff}]*+[*_"'`“”‘’]*+[.!?]?[\s\x{feff}]*+$)");
    const auto match = word.match(text);
    if (!match.hasMatch() || !match.captured().contains(telling)) {
        return std::nullopt;
    }
    const QStringView before = all.text.first(match.capturedStart()).right(gridCutoff);
    const QStringView after = all.text.sliced(match.capturedEnd()).left(gridCutoff);
    const QString sentence =
        QStringView(std::find_if(before.rbegin(), before.rend(), endsLine).base(), before.end())
            .toString() +
        QStringView(after.begin(), std::ranges::find_if(after, endsLine)).toString();
    if (sentence.trimmed().isEmpty() || !(isProse(sentence) || sentence.contains(onlyMarks))) {
        return std::nullopt;
    }
    Line rows = all.sliced(match.capturedStart(), match.capturedLength());
    const std::vector<Row> split = splitRows({&rows, 1});
    // An underscore that a row is short of is a hole, and not the mark of italics.
    if ((before.endsWith(u'_') || after.startsWith(u'_')) &&
        std::ranges::adjacent_find(split, std::not_equal_to(), &Row::width) != split.end()) {
        return std::nullopt;
    }
    // A full stop may end the sentence.
    if (rows.text.endsWith(u'.') && split.back().width() == split.front().width() + 1) {
        rows.text.chop(1);
    }
    return InlineGrid{all.text.sliced(match.capturedStart(), match.capturedLength()), {rows}};
}

} // namespace

Read<InlineGrid> readList(const Line& text) {
    std::vector<Line> lists;
    Line innermost = text;
    bool open = false;
    int depth = 0;
    for (qsizetype index = 0; index < text.text.size(); ++index) {
        const QChar* character = text.text.begin() + index;
        if (opensList(*character)) {
            innermost = innermost.sliced(character + 1 - innermost.text.begin());
            open = true;
            ++depth;
        } else if (closesList(*character)) {
            if (std::exchange(open, false) && std::ssize(lists) < gridCutoff) {
                lists.push_back(rowOfList(innermost.sliced(0, character - innermost.text.begin())));
            }
            if (--depth == 0 && !listsGoOn(text.text.sliced(index + 1))) {
                return InlineGrid{text.text.first(index + 1),
                                  lists.size() == 1 ? stringsIn(lists.front()) : lists};
            }
        }
    }
    return ReadError{ReadError::Code::Damaged, text.place, "JSON"};
}

std::optional<Read<InlineGrid>> findInlineGrid(QStringView view) {
    const QString text = QString::fromRawData(view.data(), view.size());
    const Line all{view, {1, 1}};
    const auto list = findList(text, all);
    return list ? list : findSlashedRows(text, all);
}

} // namespace flagday::formats
