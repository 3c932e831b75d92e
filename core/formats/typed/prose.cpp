#include "core/formats/typed/prose.h"

#include "core/formats/grid/game_syntax.h"

#include <QRegularExpression>

#include <ranges>

namespace flagday::formats {
namespace {

/// A key out of its place, a move, a row with a remark, or a spreadsheet's row with an error in it.
bool mayBeData(QStringView line) {
    static const QRegularExpression form(
        R"(^\s*(?:(?:game|title|author|note|flip|shown|start|pack)\s*:|\d+\s+[a-z-]+\s*$))"
        R"(|^\s*(?:[RB@]{2,}|[*x.@_\d]{3,}|(?:[RB*x.@\d] ){2,}\S)(?:\s|$))"
        R"(|(?:^|[,;\t|])\s*[RB*x.@\d]\s*(?:[,;\t|]|$))",
        QRegularExpression::CaseInsensitiveOption);
    return form.match(line.toString()).hasMatch();
}

} // namespace

bool hasWords(std::span<const Row> rows) {
    const QStringView symbols = syntaxOf(likelierGame(rows)).symbols;
    QString kinds;
    const int strays = countFields(rows, [&](const Field& field) {
        // The label of a row is no word, in any game.
        const bool stray = !isAmong(field, symbols) && !field.symbol.isDigit();
        if (stray && kinds.size() < 2 && !isAmong(field, kinds)) {
            kinds += field.symbol;
        }
        return stray;
    });
    const auto hasCell = [&](const Row& row) {
        return std::ranges::any_of(row.fields, [&](const Field& field) {
            return isAmong(field, symbols) && row.holdsAlone(field);
        });
    };
    return kinds.size() > 1 && 2 * strays > countTyped(rows) && std::ranges::none_of(rows, hasCell);
}

bool resemblesGrid(std::span<const Row> rows) {
    return 3 * countStrays(rows, likelierGame(rows)) < 2 * countTyped(rows);
}

QStringView upToClosingMark(QStringView line) {
    static const QRegularExpression closing(R"([`"'”’»][.,!?]?\s+(?=\p{L}))");
    const auto match = closing.match(line.toString());
    const bool words = match.hasMatch() && isProse(line.sliced(match.capturedEnd())) &&
                       !isProse(line.first(match.capturedStart()));
    return words ? line.first(match.capturedStart()) : line;
}

bool isProse(QStringView line) {
    const std::vector<Row> rows = splitRows(std::array{Line{line.left(gridCutoff)}});
    return 2 * countStrays(rows, likelierGame(rows)) > countTyped(rows);
}

QStringView withoutAfterword(QStringView text) {
    constexpr int longestAfterword = 1 << 13;
    const std::vector<Line> lines = Lines(text.right(longestAfterword)).takeUpTo(longestAfterword);
    const QChar* end = text.end();
    const Line* words = nullptr;
    for (const Line& line : lines | std::views::reverse) {
        if (line.text.trimmed().isEmpty() || line.text == u"-- ") {
            continue;
        }
        const QStringView kept = upToClosingMark(line.text);
        const bool setOff =
            words != nullptr && (words->place.line > line.place.line + 1 ||
                                 QStringView(line.text.end(), words->text.begin()).contains(seam));
        if (setOff || kept.size() < line.text.size()) {
            end = kept.end();
        }
        if (!isProse(kept) || mayBeData(kept)) {
            return {text.begin(), end};
        }
        words = &line;
    }
    return text;
}

} // namespace flagday::formats
