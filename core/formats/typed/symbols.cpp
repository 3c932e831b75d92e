#include "core/formats/typed/symbols.h"

#include <QHash>
#include <QStringTokenizer>

#include <algorithm>

namespace flagday::formats {
namespace {

struct Meaning {
    QStringView cells;
    /// Parted by spaces. A word counts only between separators.
    QStringView typed;
    QStringView emoji;
};

constexpr Meaning meanings[] = {
    {u"*", u"-1 −1 –1 -1.0 \\* × ∗ ✱ ✳ ✕ ✗ ＊ Ｘ ｘ",
     u"💣 💥 🧨 🚩 ❌ ✖ :bomb: :boom: :collision: :firecracker: :triangular_flag_on_post: :x: "
     u":asterisk:"},
    {u".", u"null none \\. · • ∙ ⋅ ・ ． □ ■ ☐",
     u"⬜ ⬛ ◻ ◼ ◽ ◾ ▫ ▪ 🔲 🔳 🟩 🟫 🟨 ⚪ ⚫ :white_large_square: :black_large_square: "
     u":white_medium_square: :black_medium_square: :white_small_square: :black_small_square: "
     u":white_square_button: :black_square_button: :green_square: :large_green_square: "
     u":brown_square: :large_brown_square: :white_circle: :black_circle:"},
    {u"_", u"", u"➖ :heavy_minus_sign:"},
    {u"..", u"‥"},
    {u"...", u"… ⋯"},
    {u"-", u"\\- – − ‐ ‑ ‒"},
    {u"--", u"— ―"},
    {u"@", u"＠",
     u"🙂 😀 😃 😊 😎 🧍 🚶 🏃 👤 🏁 📍 ⭐ 🏠 :slight_smile: :slightly_smiling_face: :grinning: "
     u":smiley: :smile: :blush: :sunglasses: :checkered_flag: :round_pushpin: :star: :house:"},
    {u"R", u"Ｒ ｒ",
     u"🟥 🔴 ❤ :red_square: :large_red_square: :red_circle: :large_red_circle: :heart:"},
    {u"B", u"Ｂ ｂ", u"🅱"},
    // A blue square in one game, and a safe cell in the other.
    {u"▣", u"",
     u"🟦 🔵 💙 :blue_square: :large_blue_square: :blue_circle: :large_blue_circle: :blue_heart:"},
    {u"0", u"false 0.0 ０", u":zero:"},
    {u"1", u"true 1.0 １", u":one:"},
    {u"2", u"2.0 ２", u":two:"},
    {u"3", u"3.0 ３", u":three:"},
    {u"4", u"4.0 ４", u":four:"},
    {u"5", u"5.0 ５", u":five:"},
    {u"6", u"6.0 ６", u":six:"},
    {u"7", u"7.0 ７", u":seven:"},
    {u"8", u"8.0 ８", u":eight:"},
    {u"9", u"9.0 ９", u":nine:"},
    {u"10", u"", u"🔟 :keycap_ten:"},
    {u"", u"\" ' ` “ ” „ ‘ ’ ‚ « » 「 」 ( ) [ ] { } >! !< ♂ ♀"},
};

std::optional<Spelling> lookUp(QStringView typed) {
    static const auto table = [] {
        QHash<QStringView, Spelling> all;
        for (const Meaning& meaning : meanings) {
            for (const bool emoji : {false, true}) {
                for (const QStringView one :
                     qTokenize(emoji ? meaning.emoji : meaning.typed, u' ', Qt::SkipEmptyParts)) {
                    all.insert(one, {meaning.cells, static_cast<int>(one.size()), emoji});
                }
            }
        }
        return all;
    }();
    const auto found = table.constFind(typed);
    return found == table.cend() ? std::nullopt : std::optional(*found);
}

bool isInWord(QChar character) {
    return character.isLetterOrNumber() || QStringView(u".*@-−–").contains(character);
}

/// `-1` or `true` between separators, or the `Row` of `Row 3`, which leaves the label.
std::optional<Spelling> wordAt(QStringView row, qsizetype index) {
    constexpr int longestWord = 8;
    const QStringView rest = row.mid(index, longestWord);
    if ((index > 0 && isInWord(row[index - 1])) || rest.size() < 2 || !isInWord(rest[1])) {
        return std::nullopt;
    }
    for (const QStringView name : {u"row", u"column", u"col"}) {
        const QStringView number = rest.mid(name.size()).trimmed();
        if (rest.startsWith(name, Qt::CaseInsensitive) && !number.isEmpty() &&
            number[0].isDigit()) {
            return Spelling{u"", static_cast<int>(number.begin() - rest.begin())};
        }
    }
    const QStringView word(rest.begin(), std::ranges::find_if_not(rest, isInWord));
    const bool parted = word.size() > 1 && word.size() < row.trimmed().size();
    return parted ? lookUp(word.toString().toLower()) : std::nullopt;
}

/// A chat program's `:name:` is one cell, known or not.
std::optional<Spelling> emojiNameAt(QStringView rest) {
    constexpr int longestName = 40;
    const QStringView inner = rest.mid(1, longestName);
    const auto* end = std::ranges::find_if_not(
        inner, [](QChar one) { return one.isLower() || one.isDigit() || one == u'_'; });
    if (end == inner.end() || *end != u':' || !inner[0].isLower()) {
        return std::nullopt;
    }
    const QStringView name(rest.begin(), end + 1);
    return lookUp(name).value_or(Spelling{name.first(1), static_cast<int>(name.size()), true});
}

/// Joiners, selectors, keycaps and skin tones, which only change the look of their neighbour.
bool isInvisible(char32_t point) {
    constexpr char32_t firstTone = U'🏻';
    constexpr char32_t lastTone = U'🏿';
    const auto category = QChar::category(point);
    return category == QChar::Other_Format || category == QChar::Mark_NonSpacing ||
           category == QChar::Mark_Enclosing || (point >= firstTone && point <= lastTone);
}

Spelling characterAt(QStringView rest) {
    const bool pair = rest.size() > 1 && rest[0].isHighSurrogate();
    const char32_t point = pair ? QChar::surrogateToUcs4(rest[0], rest[1]) : rest[0].unicode();
    const int length = pair ? 2 : 1;
    if (point >= U'🇦' && point <= U'🇿') {
        return {QStringView(u"ABCDEFGHIJKLMNOPQRSTUVWXYZ").sliced(point - U'🇦', 1), length, true};
    }
    if (isInvisible(point)) {
        return {u"", length};
    }
    return lookUp(rest.first(length)).value_or(Spelling{rest.first(1), length, pair});
}

} // namespace

bool isQuote(QChar character) {
    return character == u'"' || character == u'\'' || character == u'`' ||
           (character >= u'‘' && character <= u'‟');
}

Spelling spellingAt(QStringView row, qsizetype index) {
    const QStringView rest = row.sliced(index);
    const char16_t first = rest[0].unicode();
    switch (first) {
    case u' ':
    case u',':
    case u'.':
    case u'*':
    case u'#': return {rest.first(1)};
    case u':': return emojiNameAt(rest).value_or(Spelling{rest.first(1)});
    case u'[': return rest.startsWith(u"[ ]") ? Spelling{u".", 3} : characterAt(rest);
    case u'\\':
    case u'>':
    case u'!': return lookUp(rest.left(2)).value_or(Spelling{rest.first(1)});
    default: break;
    }
    if (const auto word = wordAt(row, index)) {
        return *word;
    }
    const bool plain = first <= u'z' && rest[0].isLetterOrNumber();
    return plain ? Spelling{rest.first(1)} : characterAt(rest);
}

} // namespace flagday::formats
